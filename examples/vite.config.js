// Any static server for the checkout will do. The page has no packages for Vite to look for.
export default { optimizeDeps: { noDiscovery: true }, server: { open: '/examples/play.html' } };
