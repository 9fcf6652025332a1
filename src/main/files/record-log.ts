/** A file of records, each behind its length and checksum, so that a torn end costs only itself. */
import { closeSync, constants, fdatasyncSync, openSync, writeFileSync } from 'node:fs';
import { crc32 } from 'node:zlib';
import { attempt } from './disk';
import { writeWhole } from './replace';

const HEAD_BYTES = 8;

/** Replaces the file in one step. */
export function beginLog(path: string, record: Uint8Array): void {
  writeWhole(path, framed(record));
}

/** The file must exist, since a record may mean nothing without those before it. */
export function extendLog(path: string, record: Uint8Array): void {
  attempt('cannot be written', () => {
    const file = openSync(path, constants.O_WRONLY | constants.O_APPEND);
    try {
      writeFileSync(file, framed(record));
      fdatasyncSync(file);
    } finally {
      closeSync(file);
    }
  });
}

/** Those before the first that is damaged. */
export function recordsIn(log: Buffer): Buffer[] {
  const records: Buffer[] = [];
  for (let at = 0; at + HEAD_BYTES < log.length;) {
    const end = at + HEAD_BYTES + log.readUInt32LE(at);
    const record = log.subarray(at + HEAD_BYTES, end);
    if (end > log.length || record.length === 0 || crc32(record) !== log.readUInt32LE(at + 4))
      break;
    records.push(record);
    at = end;
  }
  return records;
}

function framed(record: Uint8Array): Buffer {
  const head = Buffer.alloc(HEAD_BYTES);
  head.writeUInt32LE(record.length, 0);
  head.writeUInt32LE(crc32(record), 4);
  return Buffer.concat([head, record]);
}
