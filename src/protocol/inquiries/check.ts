export const CHECK_INQUIRIES = {};
