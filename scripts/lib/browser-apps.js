/** The Vite apps. Each is built from its folder into `dist/<name>`, to be served under `base`. */
export const BROWSER_APPS = {
  console: { folder: 'console', base: '/' },
  admin: { folder: 'admin', base: '/admin' },
  phone: { folder: 'sandbox/phone', base: '/sandbox' },
};
