export const WATCH_INQUIRIES = {};
