/** Something wrong in a file, and the fields that lead to it. */
export interface Fault {
  readonly path: readonly PropertyKey[];
  readonly message: string;
}
