import tailwindcss from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { BROWSER_APPS } from './scripts/lib/browser-apps.js';
import { inProject } from './scripts/lib/step.js';

// The mode names the app: `vite build --mode admin`.
export default defineConfig(({ mode: app }) => ({
  root: inProject(BROWSER_APPS[app].folder),
  base: BROWSER_APPS[app].base,
  cacheDir: inProject('node_modules/.vite', app),
  plugins: [react(), tailwindcss()],
  build: {
    outDir: inProject('dist', app),
    emptyOutDir: true,
    // The content security policy allows files from our own origin, not `data:` URLs.
    assetsInlineLimit: 0,
  },
}));
