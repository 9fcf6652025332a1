export const INSPECT_INQUIRIES = {};
