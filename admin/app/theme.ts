import { createTheme, type Theme } from '@mui/material';
import tokens from '../../common/web/theme.css?raw';

type Scheme = 'light' | 'dark';

const FONT = "'Inter Variable', ui-sans-serif, system-ui, sans-serif";

/** MUI mixes colours in JavaScript, so it needs each token's value and not its CSS variable. */
function token(name: string, scheme: Scheme): string {
  const pair = new RegExp(String.raw`--color-${name}: light-dark\((#\w+), (#\w+)\)`).exec(tokens);
  const value = pair?.[scheme === 'light' ? 1 : 2];
  if (!value) throw new Error(`theme.css has no colour named ${name}.`);
  return value;
}

function themeFor(mode: Scheme): Theme {
  const color = (name: string): string => token(name, mode);
  const line = `1px solid ${color('line')}`;
  const accent = {
    main: color('accent'),
    light: color('accent-soft'),
    dark: color('accent-hover'),
    contrastText: color('on-accent'),
  };
  return createTheme({
    palette: {
      mode,
      primary: accent,
      secondary: accent,
      error: { main: color('danger'), light: color('danger-soft'), contrastText: color('surface') },
      background: { default: color('paper'), paper: color('surface') },
      text: { primary: color('ink'), secondary: color('muted') },
      action: { selected: color('sunken'), active: color('muted') },
      divider: color('line'),
    },
    shape: { borderRadius: 10 },
    typography: {
      fontFamily: FONT,
      h1: { fontSize: '1.5rem', fontWeight: 650, letterSpacing: '-0.02em' },
      h2: { fontSize: '0.95rem', fontWeight: 650 },
      button: { textTransform: 'none', fontWeight: 600 },
    },
    sidebar: { width: 204, closedWidth: 56 },
    components: {
      MuiCssBaseline: {
        styleOverrides: {
          '@media (prefers-reduced-motion: reduce)': { '*': { transition: 'none !important' } },
        },
      },
      MuiAppBar: { styleOverrides: { root: { boxShadow: 'none', borderBottom: line } } },
      MuiPaper: { styleOverrides: { root: { backgroundImage: 'none' } } },
      MuiCard: { styleOverrides: { root: { border: line, borderRadius: 16, boxShadow: 'none' } } },
      MuiButton: { defaultProps: { disableElevation: true } },
      MuiTextField: { defaultProps: { variant: 'outlined', size: 'small', margin: 'dense' } },
      MuiFormControl: { defaultProps: { variant: 'outlined', size: 'small', margin: 'dense' } },
      MuiTableCell: {
        styleOverrides: {
          root: { borderBottom: line },
          sizeSmall: { padding: '10px 12px' },
          head: { color: color('muted'), fontWeight: 600, whiteSpace: 'nowrap' },
        },
      },
      MuiAlert: {
        styleOverrides: {
          standardSuccess: { background: color('accent-soft'), color: color('ink') },
          standardError: { background: color('danger-soft'), color: color('ink') },
        },
      },
      RaList: {
        styleOverrides: {
          root: { '& .RaList-main': { minWidth: 0 }, '& .RaList-content': { overflowX: 'auto' } },
        },
      },
      RaListToolbar: { styleOverrides: { root: { '&&, && > *': { background: 'none' } } } },
      RaMenuItemLink: {
        styleOverrides: {
          root: {
            minHeight: 40,
            margin: '2px 6px',
            paddingInline: 10,
            borderRadius: 10,
            fontSize: '0.9rem',
            '&.RaMenuItemLink-active': {
              background: color('accent-soft'),
              '&, & svg': { color: color('accent') },
            },
          },
        },
      },
    },
  });
}

export const lightTheme = themeFor('light');
export const darkTheme = themeFor('dark');
