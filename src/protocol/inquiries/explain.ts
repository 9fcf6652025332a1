export const EXPLAIN_INQUIRIES = {};
