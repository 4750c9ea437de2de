import {
  Button,
  Card,
  CssBaseline,
  Stack,
  ThemeProvider,
  Typography,
  useMediaQuery,
} from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { messageOf } from '../../common/web/api.js';
import logo from '../../common/web/logo.svg';
import { siteQuery } from '../../common/web/site.js';
import { App } from './app.js';
import { darkTheme, lightTheme } from './theme.js';

function Door({
  title,
  text,
  children,
}: {
  title: string;
  text: string;
  children: ReactNode;
}): ReactNode {
  const isDark = useMediaQuery('(prefers-color-scheme: dark)');
  return (
    <ThemeProvider theme={isDark ? darkTheme : lightTheme}>
      <CssBaseline />
      <Stack
        component="main"
        sx={{ minHeight: '100dvh', alignItems: 'center', justifyContent: 'center', p: 2 }}
      >
        <Card
          component={Stack}
          spacing={2}
          sx={{ maxWidth: 400, p: 4, alignItems: 'center', textAlign: 'center' }}
        >
          <img src={logo} alt="" width={44} height={44} />
          <Typography variant="h1">{title}</Typography>
          <Typography color="textSecondary">{text}</Typography>
          {children}
        </Card>
      </Stack>
    </ThemeProvider>
  );
}

/** Stands in for an auth provider, with which react-admin would sign out any user who looked in. */
export function Gate(): ReactNode {
  const { data: site, error, refetch } = useQuery(siteQuery);
  if (site?.isOperator) return <App productName={site.productName} />;
  if (site) {
    const text = site.signedIn
      ? 'This is for operators only, and the account you are signed in with is not one.'
      : "Sign in with an operator's Google account.";
    return (
      <Door title={`${site.productName} Operations`} text={text}>
        <Button variant="contained" href="/auth/operator">
          {site.signedIn ? 'Use another account' : 'Sign in with Google'}
        </Button>
        <Button href="/">Back to {site.productName}</Button>
      </Door>
    );
  }
  return (
    error && (
      <Door title="We couldn't load this page" text={messageOf(error)}>
        <Button variant="contained" onClick={() => void refetch()}>
          Try again
        </Button>
      </Door>
    )
  );
}
