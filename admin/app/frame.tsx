import ErrorOutline from '@mui/icons-material/ErrorOutline';
import HelpOutline from '@mui/icons-material/HelpOutline';
import History from '@mui/icons-material/History';
import InsightsOutlined from '@mui/icons-material/InsightsOutlined';
import Logout from '@mui/icons-material/Logout';
import PeopleOutline from '@mui/icons-material/PeopleOutline';
import SendOutlined from '@mui/icons-material/SendOutlined';
import { IconButton, Link, Tooltip } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { AppBar, Layout, Menu, useDefaultTitle, useNotify } from 'react-admin';
import { profileApi } from '../../common/contracts/profile.js';
import { call } from '../../common/web/api.js';
import logo from '../../common/web/logo.svg';

function SignOutButton(): ReactNode {
  const notify = useNotify();
  const signOut = useMutation({
    mutationFn: () => call(profileApi.signOut),
    // A whole page load, so that nobody's data stays in memory.
    onSuccess: () => window.location.assign('/admin/'),
    onError: () => notify('Failed to log out. Please try again.', { type: 'error' }),
  });
  return (
    <Tooltip title="Log out">
      <IconButton color="inherit" onClick={() => signOut.mutate()}>
        <Logout />
      </IconButton>
    </Tooltip>
  );
}

function TopBar(): ReactNode {
  return (
    <AppBar color="inherit" userMenu={<SignOutButton />} alwaysOn>
      <img src={logo} alt="" width={26} height={26} />
      <Link
        href="/"
        color="inherit"
        underline="none"
        noWrap
        sx={{ ml: 1.25, mr: 'auto', fontWeight: 650 }}
      >
        {useDefaultTitle()}
      </Link>
    </AppBar>
  );
}

function Places(): ReactNode {
  return (
    <Menu>
      <Menu.DashboardItem primaryText="Overview" leftIcon={<InsightsOutlined />} />
      <Menu.Item to="/profiles" primaryText="Profiles" leftIcon={<PeopleOutline />} />
      <Menu.Item to="/trigger" primaryText="Trigger Messages" leftIcon={<SendOutlined />} />
      <Menu.Item to="/misread" primaryText="Misread texts" leftIcon={<HelpOutline />} />
      <Menu.Item to="/jobs" primaryText="Failed jobs" leftIcon={<ErrorOutline />} />
      <Menu.Item to="/audit" primaryText="Audit log" leftIcon={<History />} />
    </Menu>
  );
}

export function Frame({ children }: { children: ReactNode }): ReactNode {
  return (
    <Layout
      appBar={TopBar}
      menu={Places}
      // A wide table scrolls by itself, and the page does not.
      sx={{ minWidth: 0, '& .RaLayout-content': { minWidth: 0, px: { xs: 1.5, md: 3 }, pb: 4 } }}
    >
      {children}
    </Layout>
  );
}
