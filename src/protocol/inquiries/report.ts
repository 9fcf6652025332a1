export const REPORT_INQUIRIES = {};
