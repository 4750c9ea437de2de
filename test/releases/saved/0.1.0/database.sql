SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
CREATE SCHEMA pgboss;
CREATE TYPE pgboss.job_state AS ENUM (
    'created',
    'retry',
    'active',
    'completed',
    'cancelled',
    'failed'
);
CREATE FUNCTION pgboss.create_queue(queue_name text, options jsonb) RETURNS void
    LANGUAGE plpgsql
    AS $_$
    DECLARE
      tablename varchar := CASE WHEN options->>'partition' = 'true'
                            THEN 'j' || encode(sha224(queue_name::bytea), 'hex')
                            ELSE 'job_common'
                            END;
      queue_created_on timestamptz;
    BEGIN

      WITH q as (
        INSERT INTO pgboss.queue (
          name,
          policy,
          retry_limit,
          retry_delay,
          retry_backoff,
          retry_delay_max,
          expire_seconds,
          retention_seconds,
          deletion_seconds,
          warning_queued,
          dead_letter,
          partition,
          table_name,
          heartbeat_seconds,
          notify,
          created_on,
          updated_on
        )
        VALUES (
          queue_name,
          options->>'policy',
          COALESCE((options->>'retryLimit')::int, 2),
          COALESCE((options->>'retryDelay')::int, 0),
          COALESCE((options->>'retryBackoff')::bool, false),
          (options->>'retryDelayMax')::int,
          COALESCE((options->>'expireInSeconds')::int, 900),
          COALESCE((options->>'retentionSeconds')::int, 1209600),
          COALESCE((options->>'deleteAfterSeconds')::int, 604800),
          COALESCE((options->>'warningQueueSize')::int, 0),
          options->>'deadLetter',
          COALESCE((options->>'partition')::bool, false),
          tablename,
          (options->>'heartbeatSeconds')::int,
          COALESCE((options->>'notify')::bool, false),
          pgboss.job_now(),
          pgboss.job_now()
        )
        ON CONFLICT DO NOTHING
        RETURNING created_on
      )
      SELECT created_on into queue_created_on from q;
      IF queue_created_on IS NULL OR options->>'partition' IS DISTINCT FROM 'true' THEN
        RETURN;
      END IF;
      EXECUTE format('CREATE TABLE pgboss.%I (LIKE pgboss.job INCLUDING DEFAULTS)', tablename);
      EXECUTE pgboss.job_table_format($cmd$ALTER TABLE pgboss.job ADD PRIMARY KEY (name, id)$cmd$, tablename);
      EXECUTE pgboss.job_table_format($cmd$ALTER TABLE pgboss.job ADD CONSTRAINT q_fkey FOREIGN KEY (name) REFERENCES pgboss.queue (name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED$cmd$, tablename);
      EXECUTE pgboss.job_table_format($cmd$ALTER TABLE pgboss.job ADD CONSTRAINT dlq_fkey FOREIGN KEY (dead_letter) REFERENCES pgboss.queue (name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED$cmd$, tablename);
      EXECUTE pgboss.job_table_format($cmd$CREATE INDEX job_i11 ON pgboss.job (name, priority DESC, created_on, start_after) WHERE state < 'active' AND NOT blocked$cmd$, tablename);
      EXECUTE pgboss.job_table_format($cmd$CREATE UNIQUE INDEX job_i4 ON pgboss.job (name, singleton_on, COALESCE(singleton_key, '')) WHERE state <> 'cancelled' AND singleton_on IS NOT NULL$cmd$, tablename);
      EXECUTE pgboss.job_table_format($cmd$CREATE INDEX job_i7 ON pgboss.job (name, group_id) WHERE state = 'active' AND group_id IS NOT NULL$cmd$, tablename);
      EXECUTE pgboss.job_table_format($cmd$CREATE INDEX job_i9 ON pgboss.job (name, id) WHERE blocking AND state = 'completed'$cmd$, tablename);
      EXECUTE pgboss.job_table_format($cmd$CREATE INDEX job_i12 ON pgboss.job (source_root_id) WHERE source_root_id IS NOT NULL$cmd$, tablename);
      EXECUTE pgboss.job_table_format($cmd$CREATE UNIQUE INDEX job_i13 ON pgboss.job (name, singleton_key) WHERE state = 'created' AND upsert_by_key$cmd$, tablename);
      EXECUTE pgboss.job_table_format($cmd$CREATE INDEX job_i14 ON pgboss.job (name, state, blocked, start_after) WHERE state IN ('created', 'retry', 'active', 'failed')$cmd$, tablename);
      EXECUTE pgboss.job_table_format($cmd$CREATE INDEX job_i15 ON pgboss.job (name, created_on)$cmd$, tablename);
      EXECUTE pgboss.job_table_format($cmd$CREATE INDEX job_i16 ON pgboss.job (name, completed_on) WHERE completed_on IS NOT NULL$cmd$, tablename);
      EXECUTE pgboss.job_table_format($cmd$CREATE INDEX job_i17 ON pgboss.job (name, singleton_key, created_on) WHERE state < 'active' AND singleton_key IS NOT NULL$cmd$, tablename);
      IF options->>'policy' = 'short' THEN
        EXECUTE pgboss.job_table_format($cmd$CREATE UNIQUE INDEX job_i1 ON pgboss.job (name, COALESCE(singleton_key, '')) WHERE state = 'created' AND policy = 'short'$cmd$, tablename);
      ELSIF options->>'policy' = 'singleton' THEN
        EXECUTE pgboss.job_table_format($cmd$CREATE UNIQUE INDEX job_i2 ON pgboss.job (name, COALESCE(singleton_key, '')) WHERE state = 'active' AND policy = 'singleton'$cmd$, tablename);
      ELSIF options->>'policy' = 'stately' THEN
        EXECUTE pgboss.job_table_format($cmd$CREATE UNIQUE INDEX job_i3 ON pgboss.job (name, state, COALESCE(singleton_key, '')) WHERE state <= 'active' AND policy = 'stately'$cmd$, tablename);
      ELSIF options->>'policy' = 'exclusive' THEN
        EXECUTE pgboss.job_table_format($cmd$CREATE UNIQUE INDEX job_i6 ON pgboss.job (name, COALESCE(singleton_key, '')) WHERE state <= 'active' AND policy = 'exclusive'$cmd$, tablename);
      ELSIF options->>'policy' = 'key_strict_fifo' THEN
        EXECUTE pgboss.job_table_format($cmd$CREATE UNIQUE INDEX job_i8 ON pgboss.job (name, singleton_key) WHERE state IN ('active', 'retry', 'failed') AND policy = 'key_strict_fifo'$cmd$, tablename);
        EXECUTE pgboss.job_table_format($cmd$CREATE INDEX job_i10 ON pgboss.job (name, singleton_key, state DESC, created_on, id) INCLUDE (start_after) WHERE state < 'active' AND NOT blocked AND policy = 'key_strict_fifo'$cmd$, tablename);
        EXECUTE pgboss.job_table_format($cmd$ALTER TABLE pgboss.job ADD CONSTRAINT job_key_strict_fifo_singleton_key_check CHECK (NOT (policy = 'key_strict_fifo' AND singleton_key IS NULL))$cmd$, tablename);
      END IF;
      EXECUTE format('ALTER TABLE pgboss.%I ADD CONSTRAINT cjc CHECK (name=%L)', tablename, queue_name);
      EXECUTE format('ALTER TABLE pgboss.job ATTACH PARTITION pgboss.%I FOR VALUES IN (%L)', tablename, queue_name);
    END;
    $_$;
CREATE FUNCTION pgboss.delete_queue(queue_name text) RETURNS void
    LANGUAGE plpgsql
    AS $$
    DECLARE
      v_table varchar;
      v_partition bool;
    BEGIN
      
      SELECT table_name, partition
      FROM pgboss.queue
      WHERE name = queue_name
      INTO v_table, v_partition;
      IF v_partition THEN
        EXECUTE format('DROP TABLE IF EXISTS pgboss.%I', v_table);
      ELSE
        EXECUTE format('DELETE FROM pgboss.%I WHERE name = %L', v_table, queue_name);
      END IF;
    
      DELETE FROM pgboss.queue WHERE name = queue_name;
    END;
    $$;
CREATE FUNCTION pgboss.job_now() RETURNS timestamp with time zone
    LANGUAGE sql STABLE
    AS $$
      SELECT pg_catalog.now();
    $$;
CREATE FUNCTION pgboss.job_table_format(command text, table_name text) RETURNS text
    LANGUAGE sql IMMUTABLE
    AS $_$
      SELECT format(
        regexp_replace(
          regexp_replace(command, '\.job\y', '.%1$I', 'g'),
          '\yjob_i(\d+)', '%1$s_i\1', 'g'
        ),
        table_name
      );
    $_$;
CREATE FUNCTION pgboss.job_table_run(command text, tbl_name text DEFAULT NULL::text, queue_name text DEFAULT NULL::text) RETURNS void
    LANGUAGE plpgsql
    AS $$
    DECLARE
      tbl RECORD;
    BEGIN
      IF queue_name IS NOT NULL THEN
        SELECT table_name INTO tbl_name FROM pgboss.queue WHERE name = queue_name;
      END IF;
      IF tbl_name IS NOT NULL THEN
        EXECUTE pgboss.job_table_format(command, tbl_name);
        RETURN;
      END IF;
      EXECUTE pgboss.job_table_format(command, 'job_common');
      FOR tbl IN SELECT table_name FROM pgboss.queue WHERE partition = true
      LOOP
        EXECUTE pgboss.job_table_format(command, tbl.table_name);
      END LOOP;
    END;
    $$;
CREATE FUNCTION pgboss.job_table_run_async(command_name text, version integer, command text, tbl_name text DEFAULT NULL::text, queue_name text DEFAULT NULL::text) RETURNS void
    LANGUAGE plpgsql
    AS $$
    BEGIN
      IF queue_name IS NOT NULL THEN
        SELECT table_name INTO tbl_name FROM pgboss.queue WHERE name = queue_name;
      END IF;
      IF tbl_name IS NOT NULL THEN
        INSERT INTO pgboss.bam (name, version, status, queue, table_name, command)
        VALUES (
          command_name,
          version,
          'pending',
          queue_name,
          tbl_name,
          pgboss.job_table_format(command, tbl_name)
        );
        RETURN;
      END IF;
      INSERT INTO pgboss.bam (name, version, status, queue, table_name, command)
      SELECT
        command_name,
        version,
        'pending',
        NULL,
        'job_common',
        pgboss.job_table_format(command, 'job_common')
      UNION ALL
      SELECT
        command_name,
        version,
        'pending',
        queue.name,
        queue.table_name,
        pgboss.job_table_format(command, queue.table_name)
      FROM pgboss.queue
      WHERE partition = true;
    END;
    $$;
CREATE FUNCTION public.searchable(words text) RETURNS text
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    AS $$ SELECT lower(regexp_replace(normalize(words, NFKD), '[\u0300-\u036f\u2019'']', '', 'g')) $$;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE pgboss.bam (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    name text NOT NULL,
    version integer NOT NULL,
    status text DEFAULT 'pending'::text NOT NULL,
    queue text,
    table_name text NOT NULL,
    command text NOT NULL,
    error text,
    created_on timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    started_on timestamp with time zone,
    completed_on timestamp with time zone
);
CREATE TABLE pgboss.instance (
    id uuid NOT NULL,
    name text,
    host text NOT NULL,
    pid integer NOT NULL,
    version text NOT NULL,
    node_version text NOT NULL,
    application_name text,
    heartbeat_seconds integer NOT NULL,
    supervise boolean NOT NULL,
    schedule boolean NOT NULL,
    migrate boolean NOT NULL,
    persist_queue_stats boolean NOT NULL,
    persist_warnings boolean NOT NULL,
    pool_max integer,
    pool_total integer,
    pool_idle integer,
    pool_waiting integer,
    workers jsonb DEFAULT '[]'::jsonb NOT NULL,
    metrics jsonb,
    config jsonb DEFAULT '{}'::jsonb NOT NULL,
    crash_restarts integer DEFAULT 0 NOT NULL,
    crash_restarts_since timestamp with time zone,
    started_on timestamp with time zone DEFAULT now() NOT NULL,
    heartbeat_on timestamp with time zone DEFAULT now() NOT NULL,
    stopped_on timestamp with time zone
);
CREATE TABLE pgboss.job (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    name text NOT NULL,
    priority integer DEFAULT 0 NOT NULL,
    data jsonb,
    state pgboss.job_state DEFAULT 'created'::pgboss.job_state NOT NULL,
    retry_limit integer DEFAULT 2 NOT NULL,
    retry_count integer DEFAULT 0 NOT NULL,
    retry_delay integer DEFAULT 0 NOT NULL,
    retry_backoff boolean DEFAULT false NOT NULL,
    retry_delay_max integer,
    expire_seconds integer DEFAULT 900 NOT NULL,
    deletion_seconds integer DEFAULT 604800 NOT NULL,
    singleton_key text,
    singleton_on timestamp without time zone,
    group_id text,
    group_tier text,
    start_after timestamp with time zone DEFAULT now() NOT NULL,
    created_on timestamp with time zone DEFAULT now() NOT NULL,
    started_on timestamp with time zone,
    completed_on timestamp with time zone,
    keep_until timestamp with time zone DEFAULT (now() + '336:00:00'::interval) NOT NULL,
    output jsonb,
    dead_letter text,
    policy text,
    heartbeat_on timestamp with time zone,
    heartbeat_seconds integer,
    blocked boolean DEFAULT false NOT NULL,
    blocking boolean DEFAULT false NOT NULL,
    pending_dependencies integer DEFAULT 0 NOT NULL,
    source_name text,
    source_id uuid,
    source_created_on timestamp with time zone,
    source_retry_count integer,
    source_output jsonb,
    source_root_id uuid,
    trace_context jsonb,
    upsert_by_key boolean
)
PARTITION BY LIST (name);
CREATE TABLE pgboss.job_common (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    name text NOT NULL,
    priority integer DEFAULT 0 NOT NULL,
    data jsonb,
    state pgboss.job_state DEFAULT 'created'::pgboss.job_state NOT NULL,
    retry_limit integer DEFAULT 2 NOT NULL,
    retry_count integer DEFAULT 0 NOT NULL,
    retry_delay integer DEFAULT 0 NOT NULL,
    retry_backoff boolean DEFAULT false NOT NULL,
    retry_delay_max integer,
    expire_seconds integer DEFAULT 900 NOT NULL,
    deletion_seconds integer DEFAULT 604800 NOT NULL,
    singleton_key text,
    singleton_on timestamp without time zone,
    group_id text,
    group_tier text,
    start_after timestamp with time zone DEFAULT now() NOT NULL,
    created_on timestamp with time zone DEFAULT now() NOT NULL,
    started_on timestamp with time zone,
    completed_on timestamp with time zone,
    keep_until timestamp with time zone DEFAULT (now() + '336:00:00'::interval) NOT NULL,
    output jsonb,
    dead_letter text,
    policy text,
    heartbeat_on timestamp with time zone,
    heartbeat_seconds integer,
    blocked boolean DEFAULT false NOT NULL,
    blocking boolean DEFAULT false NOT NULL,
    pending_dependencies integer DEFAULT 0 NOT NULL,
    source_name text,
    source_id uuid,
    source_created_on timestamp with time zone,
    source_retry_count integer,
    source_output jsonb,
    source_root_id uuid,
    trace_context jsonb,
    upsert_by_key boolean,
    CONSTRAINT job_key_strict_fifo_singleton_key_check CHECK ((NOT ((policy = 'key_strict_fifo'::text) AND (singleton_key IS NULL))))
);
CREATE TABLE pgboss.job_dependency (
    child_name text NOT NULL,
    child_id uuid NOT NULL,
    parent_name text NOT NULL,
    parent_id uuid NOT NULL
);
CREATE TABLE pgboss.queue (
    name text NOT NULL,
    policy text NOT NULL,
    retry_limit integer NOT NULL,
    retry_delay integer NOT NULL,
    retry_backoff boolean NOT NULL,
    retry_delay_max integer,
    expire_seconds integer NOT NULL,
    retention_seconds integer NOT NULL,
    deletion_seconds integer NOT NULL,
    dead_letter text,
    partition boolean NOT NULL,
    table_name text NOT NULL,
    deferred_count integer DEFAULT 0 NOT NULL,
    blocked_count integer DEFAULT 0 NOT NULL,
    queued_count integer DEFAULT 0 NOT NULL,
    ready_count integer DEFAULT 0 NOT NULL,
    warning_queued integer DEFAULT 0 NOT NULL,
    active_count integer DEFAULT 0 NOT NULL,
    failed_count integer DEFAULT 0 NOT NULL,
    total_count integer DEFAULT 0 NOT NULL,
    retained_count integer,
    retained_on timestamp with time zone,
    created_delta integer DEFAULT 0 NOT NULL,
    completed_delta integer DEFAULT 0 NOT NULL,
    failed_delta integer DEFAULT 0 NOT NULL,
    delta_on timestamp with time zone,
    delta_seconds integer,
    wait_bins integer[],
    run_bins integer[],
    ready_oldest_seconds integer,
    ready_history integer[] DEFAULT '{}'::integer[] NOT NULL,
    heartbeat_seconds integer,
    notify boolean DEFAULT false NOT NULL,
    paused_on timestamp with time zone,
    singletons_active text[],
    monitor_claim_on timestamp with time zone,
    monitor_on timestamp with time zone,
    maintain_on timestamp with time zone,
    created_on timestamp with time zone DEFAULT now() NOT NULL,
    updated_on timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT queue_check CHECK ((dead_letter IS DISTINCT FROM name))
);
CREATE TABLE pgboss.queue_stats (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    name text NOT NULL,
    deferred_count integer DEFAULT 0 NOT NULL,
    queued_count integer DEFAULT 0 NOT NULL,
    ready_count integer DEFAULT 0 NOT NULL,
    active_count integer DEFAULT 0 NOT NULL,
    failed_count integer DEFAULT 0 NOT NULL,
    total_count integer DEFAULT 0 NOT NULL,
    created_delta integer,
    completed_delta integer,
    failed_delta integer,
    delta_seconds integer,
    delta_on timestamp with time zone,
    wait_bins integer[],
    run_bins integer[],
    ready_oldest_seconds integer,
    captured_on timestamp with time zone DEFAULT now() NOT NULL
)
PARTITION BY RANGE (captured_on);
CREATE TABLE pgboss.queue_stats_20261229 (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    name text NOT NULL,
    deferred_count integer DEFAULT 0 NOT NULL,
    queued_count integer DEFAULT 0 NOT NULL,
    ready_count integer DEFAULT 0 NOT NULL,
    active_count integer DEFAULT 0 NOT NULL,
    failed_count integer DEFAULT 0 NOT NULL,
    total_count integer DEFAULT 0 NOT NULL,
    created_delta integer,
    completed_delta integer,
    failed_delta integer,
    delta_seconds integer,
    delta_on timestamp with time zone,
    wait_bins integer[],
    run_bins integer[],
    ready_oldest_seconds integer,
    captured_on timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE pgboss.queue_stats_20261230 (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    name text NOT NULL,
    deferred_count integer DEFAULT 0 NOT NULL,
    queued_count integer DEFAULT 0 NOT NULL,
    ready_count integer DEFAULT 0 NOT NULL,
    active_count integer DEFAULT 0 NOT NULL,
    failed_count integer DEFAULT 0 NOT NULL,
    total_count integer DEFAULT 0 NOT NULL,
    created_delta integer,
    completed_delta integer,
    failed_delta integer,
    delta_seconds integer,
    delta_on timestamp with time zone,
    wait_bins integer[],
    run_bins integer[],
    ready_oldest_seconds integer,
    captured_on timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE pgboss.schedule (
    name text NOT NULL,
    key text DEFAULT ''::text NOT NULL,
    kind text DEFAULT 'cron'::text NOT NULL,
    cron text NOT NULL,
    timezone text DEFAULT 'UTC'::text,
    data jsonb,
    options jsonb,
    created_on timestamp with time zone DEFAULT now() NOT NULL,
    updated_on timestamp with time zone DEFAULT now() NOT NULL,
    last_job_id uuid,
    sent_on timestamp with time zone,
    CONSTRAINT schedule_kind_check CHECK ((kind = ANY (ARRAY['cron'::text, 'rrule'::text])))
);
CREATE TABLE pgboss.subscription (
    event text NOT NULL,
    name text NOT NULL,
    created_on timestamp with time zone DEFAULT now() NOT NULL,
    updated_on timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE pgboss.version (
    version integer NOT NULL,
    cron_on timestamp with time zone,
    bam_on timestamp with time zone,
    flow_on timestamp with time zone,
    reindex_on timestamp with time zone,
    monitor_backoff_on timestamp with time zone
);
CREATE TABLE pgboss.warning (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    type text NOT NULL,
    message text NOT NULL,
    data jsonb,
    created_on timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE public.audit_entries (
    id bigint NOT NULL,
    operator_id uuid,
    action text NOT NULL,
    subject_id uuid,
    target_id uuid,
    happened_at timestamp with time zone NOT NULL
);
ALTER TABLE public.audit_entries ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.audit_entries_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.billing_accounts (
    profile_id uuid NOT NULL,
    customer_id text NOT NULL,
    subscription_id text,
    renews_at timestamp with time zone,
    unpaid_since timestamp with time zone,
    checkout_id text,
    checkout_opened_at timestamp with time zone,
    check_at timestamp with time zone,
    looks_begun integer DEFAULT 0 NOT NULL,
    look_stored integer DEFAULT 0 NOT NULL
);
CREATE TABLE public.closing_customers (
    customer_id text NOT NULL,
    checkout_id text,
    retry_at timestamp with time zone NOT NULL
);
CREATE TABLE public.code_requests (
    id bigint NOT NULL,
    profile_id uuid NOT NULL,
    phone text NOT NULL,
    consent boolean NOT NULL,
    guesses smallint NOT NULL,
    requested_at timestamp with time zone NOT NULL
);
ALTER TABLE public.code_requests ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.code_requests_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.connection_attempts (
    state text NOT NULL,
    profile_id uuid NOT NULL,
    tool text NOT NULL,
    verifier text NOT NULL,
    redirect_uri text NOT NULL,
    return_to text NOT NULL,
    expires_at timestamp with time zone NOT NULL
);
CREATE TABLE public.connections (
    id uuid NOT NULL,
    seq bigint NOT NULL,
    profile_id uuid NOT NULL,
    tool text NOT NULL,
    account_id text NOT NULL,
    account_label text NOT NULL,
    scopes text[] NOT NULL,
    options jsonb NOT NULL,
    needs_reconnect boolean NOT NULL,
    connected_at timestamp with time zone NOT NULL,
    sync_at timestamp with time zone,
    sealed_tokens text NOT NULL,
    token_version integer NOT NULL,
    token_expires_at timestamp with time zone,
    refreshing_until timestamp with time zone
);
ALTER TABLE public.connections ALTER COLUMN seq ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.connections_seq_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.consent_records (
    id bigint NOT NULL,
    profile_id uuid,
    phone text NOT NULL,
    granted boolean NOT NULL,
    source text NOT NULL,
    wording text,
    recorded_at timestamp with time zone NOT NULL
);
ALTER TABLE public.consent_records ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.consent_records_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.contacts (
    id uuid NOT NULL,
    profile_id uuid NOT NULL,
    name text NOT NULL,
    name_key text NOT NULL,
    address text NOT NULL
);
CREATE TABLE public.daily_figures (
    day date NOT NULL,
    figures jsonb,
    counted_at timestamp with time zone,
    queue_delay_seconds double precision DEFAULT 0 NOT NULL
);
CREATE TABLE public.daily_usage (
    profile_id uuid NOT NULL,
    day date NOT NULL,
    input_tokens bigint NOT NULL,
    cached_tokens bigint NOT NULL,
    output_tokens bigint NOT NULL,
    sms_segments bigint NOT NULL,
    cost_micros bigint NOT NULL
);
CREATE TABLE public.drafts (
    id uuid NOT NULL,
    seq bigint NOT NULL,
    profile_id uuid NOT NULL,
    kind text NOT NULL,
    revision integer NOT NULL,
    content jsonb NOT NULL,
    preview jsonb NOT NULL,
    status text NOT NULL,
    expires_at timestamp with time zone NOT NULL,
    approved_at timestamp with time zone,
    sending_until timestamp with time zone,
    created_at timestamp with time zone NOT NULL
);
ALTER TABLE public.drafts ALTER COLUMN seq ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.drafts_seq_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.erased_numbers (
    phone_hash text NOT NULL,
    erased_at timestamp with time zone NOT NULL
);
CREATE TABLE public.facts (
    id uuid NOT NULL,
    seq bigint NOT NULL,
    profile_id uuid NOT NULL,
    text text NOT NULL,
    created_at timestamp with time zone NOT NULL
);
ALTER TABLE public.facts ALTER COLUMN seq ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.facts_seq_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.heartbeat (
    id boolean DEFAULT true NOT NULL,
    beat_at timestamp with time zone NOT NULL,
    written_by xid NOT NULL,
    CONSTRAINT heartbeat_id_check CHECK (id)
);
CREATE TABLE public.inbound_receipts (
    sid text NOT NULL,
    received_at timestamp with time zone NOT NULL
);
CREATE TABLE public.inbound_sweep (
    id boolean DEFAULT true NOT NULL,
    listed_up_to timestamp with time zone,
    next_at timestamp with time zone NOT NULL,
    CONSTRAINT inbound_sweep_id_check CHECK (id)
);
CREATE TABLE public.install_usage (
    day date NOT NULL,
    tokens bigint NOT NULL
);
CREATE TABLE public.known_files (
    profile_id uuid NOT NULL,
    tool text NOT NULL,
    id text NOT NULL,
    seq bigint NOT NULL,
    connection_id uuid NOT NULL,
    kind text NOT NULL,
    tab text,
    title text NOT NULL,
    url text NOT NULL,
    is_someone_elses boolean NOT NULL
);
ALTER TABLE public.known_files ALTER COLUMN seq ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.known_files_seq_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.messages (
    id uuid NOT NULL,
    seq bigint NOT NULL,
    profile_id uuid NOT NULL,
    is_from_user boolean NOT NULL,
    channel text NOT NULL,
    body text NOT NULL,
    status text NOT NULL,
    created_at timestamp with time zone NOT NULL,
    media_count smallint,
    consent_change text,
    intent text,
    kind text,
    purpose text,
    prompt jsonb,
    once_key text,
    reason text,
    due_at timestamp with time zone,
    held_until timestamp with time zone,
    twilio_sid text,
    error_code integer,
    attempts integer DEFAULT 0 NOT NULL,
    misses smallint DEFAULT 0 NOT NULL,
    attempted_at timestamp with time zone,
    retry_at timestamp with time zone,
    reply_so_far jsonb,
    quotes_outside_text boolean DEFAULT false NOT NULL,
    seen_seq bigint,
    asked_at timestamp with time zone
);
ALTER TABLE public.messages ALTER COLUMN seq ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.messages_seq_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.migrations (
    id integer NOT NULL,
    "timestamp" bigint NOT NULL,
    name character varying NOT NULL
);
CREATE SEQUENCE public.migrations_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.migrations_id_seq OWNED BY public.migrations.id;
CREATE TABLE public.notes (
    id uuid NOT NULL,
    seq bigint NOT NULL,
    profile_id uuid NOT NULL,
    body text NOT NULL,
    created_at timestamp with time zone NOT NULL
);
ALTER TABLE public.notes ALTER COLUMN seq ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.notes_seq_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.profiles (
    id uuid NOT NULL,
    google_id text NOT NULL,
    email text,
    avatar_url text,
    name text NOT NULL,
    phone text,
    country text NOT NULL,
    timezone text NOT NULL,
    home_timezone text,
    home_at timestamp with time zone,
    mode text NOT NULL,
    tone text,
    struggle text,
    adhd_status text,
    goal text,
    productive_window jsonb,
    time_preference text,
    chosen_times jsonb,
    chosen_quiet_hours jsonb,
    days_off smallint[] NOT NULL,
    keep_checking_in boolean NOT NULL,
    routines jsonb NOT NULL,
    sms_consent boolean NOT NULL,
    opted_out_at timestamp with time zone,
    unreachable_at timestamp with time zone,
    paused_at timestamp with time zone,
    paused_until timestamp with time zone,
    crisis_hold_until timestamp with time zone,
    last_text_at timestamp with time zone,
    last_active_at timestamp with time zone NOT NULL,
    text_count integer NOT NULL,
    wake_at timestamp with time zone,
    next_check_in_at timestamp with time zone,
    last_check_in jsonb,
    further_follow_ups jsonb,
    created_at timestamp with time zone NOT NULL,
    onboarded_at timestamp with time zone,
    disclosed_at timestamp with time zone,
    tools text[] DEFAULT '{}'::text[] NOT NULL,
    plan_status text DEFAULT 'free'::text NOT NULL,
    access_until timestamp with time zone,
    trial_ends_at timestamp with time zone,
    plan_notice_at timestamp with time zone,
    is_paying boolean DEFAULT false NOT NULL,
    pay_code text DEFAULT "left"(md5((gen_random_uuid())::text), 16) NOT NULL,
    search_text text GENERATED ALWAYS AS (public.searchable(((((name || ' '::text) || COALESCE(email, ''::text)) || ' '::text) || COALESCE(phone, ''::text)))) STORED NOT NULL COLLATE pg_catalog."C",
    calendars jsonb DEFAULT '[]'::jsonb NOT NULL,
    meeting_alerts jsonb
);
CREATE TABLE public.sender_window (
    id boolean DEFAULT true NOT NULL,
    state jsonb NOT NULL,
    CONSTRAINT sender_window_id_check CHECK (id)
);
CREATE TABLE public.sign_ins (
    token_hash text NOT NULL,
    profile_id uuid NOT NULL,
    expires_at timestamp with time zone NOT NULL
);
CREATE TABLE public.strangers (
    phone text NOT NULL,
    opted_out_at timestamp with time zone,
    invited_at timestamp with time zone,
    referred_at timestamp with time zone
);
CREATE TABLE public.stripe_events (
    id text NOT NULL,
    received_at timestamp with time zone NOT NULL
);
CREATE TABLE public.summaries (
    profile_id uuid NOT NULL,
    text text NOT NULL,
    through_seq bigint NOT NULL
);
CREATE TABLE public.task_events (
    id bigint NOT NULL,
    profile_id uuid NOT NULL,
    task_id uuid NOT NULL,
    type text NOT NULL,
    change_id uuid,
    before jsonb,
    happened_at timestamp with time zone NOT NULL
);
ALTER TABLE public.task_events ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.task_events_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.task_links (
    id uuid NOT NULL,
    seq bigint NOT NULL,
    profile_id uuid NOT NULL,
    connection_id uuid NOT NULL,
    outside_id text NOT NULL,
    state text NOT NULL,
    title text NOT NULL,
    due_on date,
    due_at timestamp with time zone,
    is_repeating boolean NOT NULL,
    push text,
    pushing_until timestamp with time zone,
    written_at timestamp with time zone NOT NULL,
    CONSTRAINT task_links_push_check CHECK ((push = ANY (ARRAY['waiting'::text, 'delayed'::text]))),
    CONSTRAINT task_links_state_check CHECK ((state = ANY (ARRAY['open'::text, 'done'::text, 'gone'::text])))
);
ALTER TABLE public.task_links ALTER COLUMN seq ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.task_links_seq_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.tasks (
    id uuid NOT NULL,
    seq bigint NOT NULL,
    profile_id uuid NOT NULL,
    title text NOT NULL,
    status text NOT NULL,
    due_on date,
    due_at timestamp with time zone,
    is_appointment boolean NOT NULL,
    remind_at timestamp with time zone,
    remind_on date,
    reminded_at timestamp with time zone,
    repeat jsonb,
    occurrence_on date,
    run_count integer NOT NULL,
    follow_up_at timestamp with time zone,
    follow_up_step text,
    keep_on_left smallint NOT NULL,
    stalls smallint NOT NULL,
    mentioned_at timestamp with time zone,
    picked_on date,
    created_at timestamp with time zone NOT NULL,
    closed_at timestamp with time zone,
    source text,
    has_outside_title boolean DEFAULT false NOT NULL,
    CONSTRAINT tasks_status_check CHECK ((status = ANY (ARRAY['open'::text, 'paused'::text, 'done'::text, 'dropped'::text])))
);
ALTER TABLE public.tasks ALTER COLUMN seq ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.tasks_seq_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.trigger_runs (
    id uuid NOT NULL,
    is_dry boolean NOT NULL,
    subject_id uuid,
    total integer NOT NULL,
    after_id uuid,
    triggered integer NOT NULL,
    skipped jsonb NOT NULL,
    is_finished boolean NOT NULL
);
CREATE TABLE public.trigger_samples (
    run_id uuid NOT NULL,
    mode text NOT NULL,
    subject_id uuid NOT NULL
);
ALTER TABLE ONLY pgboss.job ATTACH PARTITION pgboss.job_common DEFAULT;
ALTER TABLE ONLY pgboss.queue_stats ATTACH PARTITION pgboss.queue_stats_20261229 FOR VALUES FROM ('2026-12-29 00:00:00+00') TO ('2026-12-30 00:00:00+00');
ALTER TABLE ONLY pgboss.queue_stats ATTACH PARTITION pgboss.queue_stats_20261230 FOR VALUES FROM ('2026-12-30 00:00:00+00') TO ('2026-12-31 00:00:00+00');
ALTER TABLE ONLY public.migrations ALTER COLUMN id SET DEFAULT nextval('public.migrations_id_seq'::regclass);
INSERT INTO pgboss.instance VALUES
	('6756309a-cb50-4ec1-ab27-4fe28a51bc60', NULL, 'vm', 17566, '12.40.0', 'v20.20.2', '', 30, true, false, true, false, false, NULL, NULL, NULL, NULL, '[]', '{"cpu": null, "rss": 182890496, "cgroup": 1, "cpuLimit": 2, "heapUsed": 76617344, "heapLimit": 4345298944, "loopDelay": null, "memoryUsed": null, "memoryLimit": 25273536512, "cpuThrottled": null, "loopDelayMax": null, "loopUtilization": null}', '{"adapter": "custom", "backend": "postgres", "migrate": true, "reindex": true, "schedule": false, "supervise": true, "createSchema": true, "useListenNotify": false, "bamIntervalSeconds": 60, "flowIntervalSeconds": 5, "warningRetentionDays": 365, "monitorIntervalSeconds": 60, "queueStatRetentionDays": 7, "reindexIntervalSeconds": 86400, "instanceHeartbeatSeconds": 30, "superviseIntervalSeconds": 60, "queueCacheIntervalSeconds": 60, "cronMonitorIntervalSeconds": 30, "maintenanceIntervalSeconds": 86400, "clockMonitorIntervalSeconds": 600}', 0, NULL, '2026-12-29 23:23:47.070582+00', '2026-12-29 23:23:47.070582+00', '2026-12-29 23:24:02.916716+00'),
	('8aca6751-2f7c-4db4-96f0-953727f0b70c', NULL, 'vm', 17730, '12.40.0', 'v20.20.2', '', 30, true, false, true, false, false, NULL, NULL, NULL, NULL, '[]', '{"cpu": null, "rss": 173723648, "cgroup": 1, "cpuLimit": 2, "heapUsed": 70406832, "heapLimit": 4345298944, "loopDelay": null, "memoryUsed": null, "memoryLimit": 25273536512, "cpuThrottled": null, "loopDelayMax": null, "loopUtilization": null}', '{"adapter": "custom", "backend": "postgres", "migrate": true, "reindex": true, "schedule": false, "supervise": true, "createSchema": true, "useListenNotify": false, "bamIntervalSeconds": 60, "flowIntervalSeconds": 5, "warningRetentionDays": 365, "monitorIntervalSeconds": 60, "queueStatRetentionDays": 7, "reindexIntervalSeconds": 86400, "instanceHeartbeatSeconds": 30, "superviseIntervalSeconds": 60, "queueCacheIntervalSeconds": 60, "cronMonitorIntervalSeconds": 30, "maintenanceIntervalSeconds": 86400, "clockMonitorIntervalSeconds": 600}', 0, NULL, '2026-12-29 23:24:10.630645+00', '2026-12-29 23:24:10.630645+00', '2026-12-29 23:24:17.989293+00');
INSERT INTO pgboss.job_common VALUES
	('eee4f376-c7a9-4a53-b6bd-3585e456c72d', 'take-turn', 0, '{"profileId": "eec86fc6-aec2-4cf8-824b-3277e611b2db"}', 'created', 3, 0, 1, true, NULL, 300, 604800, NULL, NULL, NULL, NULL, '2026-12-29 23:24:37.13+00', '2026-12-29 23:23:57.110403+00', NULL, NULL, '2027-01-12 23:24:37.13+00', NULL, NULL, 'standard', NULL, NULL, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('2d2d837e-aa88-4322-af23-d82ff2675848', 'take-turn', 0, '{"profileId": "1d28ad07-1fba-4264-b21d-c43b759cc136"}', 'created', 3, 0, 1, true, NULL, 300, 604800, NULL, NULL, NULL, NULL, '2026-12-29 23:24:38.673+00', '2026-12-29 23:23:58.651376+00', NULL, NULL, '2027-01-12 23:24:38.673+00', NULL, NULL, 'standard', NULL, NULL, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('31e4f426-eb4b-4cf2-bf9c-fc8a76410007', 'take-turn', 0, '{"profileId": "1d28ad07-1fba-4264-b21d-c43b759cc136"}', 'created', 3, 0, 1, true, NULL, 300, 604800, NULL, NULL, NULL, NULL, '2026-12-29 23:24:38.987+00', '2026-12-29 23:23:58.964274+00', NULL, NULL, '2027-01-12 23:24:38.987+00', NULL, NULL, 'standard', NULL, NULL, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('f231d428-ca55-4d04-ab77-1961211ad1e4', 'send-bulk', 0, '{"profileId": "a3fd9ae1-8b2a-4185-a252-8f07b639bf1a"}', 'created', 3, 0, 1, true, NULL, 300, 604800, NULL, NULL, NULL, NULL, '2026-12-29 23:24:10.169+00', '2026-12-29 23:24:00.11631+00', NULL, NULL, '2027-01-12 23:24:10.169+00', NULL, NULL, 'standard', NULL, NULL, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('98158704-2253-4849-8f45-157aee6dcc98', 'send-bulk', 0, '{"profileId": "94a64731-02e7-4957-948d-8b872e247642"}', 'created', 3, 0, 1, true, NULL, 300, 604800, NULL, NULL, NULL, NULL, '2026-12-29 23:24:10.169+00', '2026-12-29 23:24:00.11631+00', NULL, NULL, '2027-01-12 23:24:10.169+00', NULL, NULL, 'standard', NULL, NULL, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('03a40201-c3df-463f-bcc1-20a0155dc80d', 'send-bulk', 0, '{"profileId": "e8997af5-e605-435e-994f-ea28c2746da7"}', 'created', 3, 0, 1, true, NULL, 300, 604800, NULL, NULL, NULL, NULL, '2026-12-29 23:24:10.169+00', '2026-12-29 23:24:00.11631+00', NULL, NULL, '2027-01-12 23:24:10.169+00', NULL, NULL, 'standard', NULL, NULL, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('ec3ca7ab-f5ca-4a70-82d6-2495d84bdbca', 'send-bulk', 0, '{"profileId": "a0906f27-bc8f-4b46-97e6-04551a3ec651"}', 'created', 3, 0, 1, true, NULL, 300, 604800, NULL, NULL, NULL, NULL, '2026-12-29 23:24:10.169+00', '2026-12-29 23:24:00.11631+00', NULL, NULL, '2027-01-12 23:24:10.169+00', NULL, NULL, 'standard', NULL, NULL, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('28e77537-7833-4d9d-bb6c-ef2c56ab8948', 'send-bulk', 0, '{"profileId": "fafc368f-ae7a-4ccd-b919-fbf422e76e22"}', 'created', 3, 0, 1, true, NULL, 300, 604800, NULL, NULL, NULL, NULL, '2026-12-29 23:24:10.169+00', '2026-12-29 23:24:00.11631+00', NULL, NULL, '2027-01-12 23:24:10.169+00', NULL, NULL, 'standard', NULL, NULL, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('27c9ca7a-8af7-4553-8dde-e951abc8fdc8', 'send-bulk', 0, '{"profileId": "71eae275-7535-4992-b3bc-19948e03b067"}', 'created', 3, 0, 1, true, NULL, 300, 604800, NULL, NULL, NULL, NULL, '2026-12-29 23:24:10.169+00', '2026-12-29 23:24:00.11631+00', NULL, NULL, '2027-01-12 23:24:10.169+00', NULL, NULL, 'standard', NULL, NULL, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('88653f2d-632d-492c-a0cb-099ab17248a6', 'send-bulk', 0, '{"profileId": "5a5708e3-59b2-4ce9-bc34-70b5864a0308"}', 'created', 3, 0, 1, true, NULL, 300, 604800, NULL, NULL, NULL, NULL, '2026-12-29 23:24:10.17+00', '2026-12-29 23:24:00.11631+00', NULL, NULL, '2027-01-12 23:24:10.17+00', NULL, NULL, 'standard', NULL, NULL, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('7f86a248-d56b-4fab-9a23-88ff959d9c06', 'send-bulk', 0, '{"profileId": "bfd8252b-dfef-48c6-9a63-8983725e9baf"}', 'created', 3, 0, 1, true, NULL, 300, 604800, NULL, NULL, NULL, NULL, '2026-12-29 23:24:10.17+00', '2026-12-29 23:24:00.11631+00', NULL, NULL, '2027-01-12 23:24:10.17+00', NULL, NULL, 'standard', NULL, NULL, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('a8f249a2-98ac-4176-aba0-d77e74fa8e9a', 'send-bulk', 0, '{"profileId": "e9e15ccc-c6f5-4a6e-bf29-a5f923e580b8"}', 'created', 3, 0, 1, true, NULL, 300, 604800, NULL, NULL, NULL, NULL, '2026-12-29 23:24:10.17+00', '2026-12-29 23:24:00.11631+00', NULL, NULL, '2027-01-12 23:24:10.17+00', NULL, NULL, 'standard', NULL, NULL, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('c8a099d2-159a-40cc-a1f1-8f02de41b197', 'send-bulk', 0, '{"profileId": "eec86fc6-aec2-4cf8-824b-3277e611b2db"}', 'created', 3, 0, 1, true, NULL, 300, 604800, NULL, NULL, NULL, NULL, '2026-12-29 23:24:10.191+00', '2026-12-29 23:24:00.11631+00', NULL, NULL, '2027-01-12 23:24:10.191+00', NULL, NULL, 'standard', NULL, NULL, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('7c5eeaf0-60fd-4a73-91a2-1bc228cd1c1d', 'send-urgent', 0, '{"profileId": "eec86fc6-aec2-4cf8-824b-3277e611b2db"}', 'created', 3, 0, 1, true, NULL, 300, 604800, NULL, NULL, NULL, NULL, '2026-12-29 23:24:11.201+00', '2026-12-29 23:24:01.195233+00', NULL, NULL, '2027-01-12 23:24:11.201+00', NULL, NULL, 'standard', NULL, NULL, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('68b48cef-3fc7-4ec7-a507-43dee0cb0210', 'take-turn', 0, '{"profileId": "e8997af5-e605-435e-994f-ea28c2746da7"}', 'created', 3, 0, 1, true, NULL, 300, 604800, NULL, NULL, NULL, NULL, '2026-12-29 23:24:42.034+00', '2026-12-29 23:24:01.992789+00', NULL, NULL, '2027-01-12 23:24:42.034+00', NULL, NULL, 'standard', NULL, NULL, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('3c12069c-b13f-4b7f-8ba8-3836a9c0f998', 'take-turn', 0, '{"profileId": "a0906f27-bc8f-4b46-97e6-04551a3ec651"}', 'created', 3, 0, 1, true, NULL, 300, 604800, NULL, NULL, NULL, NULL, '2026-12-29 23:24:42.749+00', '2026-12-29 23:24:02.739286+00', NULL, NULL, '2027-01-12 23:24:42.749+00', NULL, NULL, 'standard', NULL, NULL, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('335b6d0f-8c80-4b82-acdd-0590857b7239', 'sync-tool', 0, '{"connectionId": "ff693ef6-52aa-4772-9db9-de90b4047e35"}', 'created', 0, 0, 1, true, NULL, 300, 604800, NULL, NULL, NULL, NULL, '2026-12-29 23:24:11.096916+00', '2026-12-29 23:24:11.096916+00', NULL, NULL, '2027-01-12 23:24:11.096916+00', NULL, NULL, 'standard', NULL, NULL, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('555340f8-d6dd-4836-8118-a0972fbe613f', 'sync-tool', 0, '{"connectionId": "0af9d6be-6234-48db-969c-0182eb9f2483"}', 'created', 0, 0, 1, true, NULL, 300, 604800, NULL, NULL, NULL, NULL, '2026-12-29 23:24:11.107182+00', '2026-12-29 23:24:11.107182+00', NULL, NULL, '2027-01-12 23:24:11.107182+00', NULL, NULL, 'standard', NULL, NULL, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('2e99fa59-f6b6-430c-ac52-ecbce7870cd1', 'send-bulk', 0, '{"profileId": "0a92f337-ed16-43a1-8919-91d9c9cf18d5"}', 'created', 3, 0, 1, true, NULL, 300, 604800, NULL, NULL, NULL, NULL, '2026-12-29 23:24:21.193+00', '2026-12-29 23:24:11.136025+00', NULL, NULL, '2027-01-12 23:24:21.193+00', NULL, NULL, 'standard', NULL, NULL, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('e613c2a3-34bd-4403-9fae-22416a12b439', 'send-urgent', 0, '{"profileId": "e9e15ccc-c6f5-4a6e-bf29-a5f923e580b8"}', 'created', 3, 0, 1, true, NULL, 300, 604800, NULL, NULL, NULL, NULL, '2026-12-29 23:24:11.136025+00', '2026-12-29 23:24:11.136025+00', NULL, NULL, '2027-01-12 23:24:11.136025+00', NULL, NULL, 'standard', NULL, NULL, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('5ecbb3fa-484d-4ee3-af71-3075b88b0068', 'rewrite', 0, '{"messageId": "516adfbb-9139-4ef9-a6c3-af88615abb0a"}', 'created', 0, 0, 1, true, NULL, 300, 604800, NULL, NULL, NULL, NULL, '2026-12-29 23:24:11.136025+00', '2026-12-29 23:24:11.136025+00', NULL, NULL, '2027-01-12 23:24:11.136025+00', NULL, NULL, 'standard', NULL, NULL, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('f06d2cde-d1c6-499c-81d4-07a130fad451', 'take-turn', 0, '{"profileId": "a3fd9ae1-8b2a-4185-a252-8f07b639bf1a"}', 'created', 3, 0, 1, true, NULL, 300, 604800, NULL, NULL, NULL, NULL, '2026-12-29 23:24:11.334323+00', '2026-12-29 23:24:11.334323+00', NULL, NULL, '2027-01-12 23:24:11.334323+00', NULL, NULL, 'standard', NULL, NULL, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('84207605-d7a6-4ae9-9c34-f3e9216f3cd5', 'answer-stranger', 0, '{"phone": "+14155550199", "answer": "invitation"}', 'created', 0, 0, 1, true, NULL, 300, 604800, NULL, NULL, NULL, NULL, '2026-12-29 23:24:11.755042+00', '2026-12-29 23:24:11.755042+00', NULL, NULL, '2027-01-12 23:24:11.755042+00', NULL, NULL, 'standard', NULL, NULL, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('88f00ba7-1c90-4fa1-a59c-29de4dd9e123', 'push-tasks', 0, '{"connectionId": "0af9d6be-6234-48db-969c-0182eb9f2483"}', 'created', 3, 0, 1, true, NULL, 300, 604800, NULL, NULL, NULL, NULL, '2026-12-29 23:24:12.056515+00', '2026-12-29 23:24:12.056515+00', NULL, NULL, '2027-01-12 23:24:12.056515+00', NULL, NULL, 'standard', NULL, NULL, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('d97893bb-2219-4e57-9405-e1b2e1cabca4', 'refresh-plan', 0, '{"profileId": "bfd8252b-dfef-48c6-9a63-8983725e9baf"}', 'created', 5, 0, 1, true, NULL, 300, 604800, NULL, NULL, NULL, NULL, '2026-12-29 23:24:12.910029+00', '2026-12-29 23:24:12.910029+00', NULL, NULL, '2027-01-12 23:24:12.910029+00', NULL, NULL, 'standard', NULL, NULL, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO pgboss.queue VALUES
	('sync-tool', 'standard', 0, 1, true, NULL, 300, 1209600, 604800, NULL, false, 'job_common', 0, 0, 0, 0, 0, 0, 0, 0, NULL, NULL, 0, 0, 0, NULL, NULL, NULL, NULL, NULL, '{}', NULL, false, NULL, NULL, NULL, NULL, NULL, '2026-12-29 23:23:47.120923+00', '2026-12-29 23:23:47.120923+00'),
	('send-urgent', 'standard', 3, 1, true, NULL, 300, 1209600, 604800, NULL, false, 'job_common', 0, 0, 0, 0, 0, 0, 0, 0, NULL, NULL, 0, 0, 0, NULL, NULL, NULL, NULL, NULL, '{}', NULL, false, NULL, NULL, NULL, NULL, NULL, '2026-12-29 23:23:47.135744+00', '2026-12-29 23:23:47.135744+00'),
	('send-bulk', 'standard', 3, 1, true, NULL, 300, 1209600, 604800, NULL, false, 'job_common', 0, 0, 0, 0, 0, 0, 0, 0, NULL, NULL, 0, 0, 0, NULL, NULL, NULL, NULL, NULL, '{}', NULL, false, NULL, NULL, NULL, NULL, NULL, '2026-12-29 23:23:47.144957+00', '2026-12-29 23:23:47.144957+00'),
	('push-tasks', 'standard', 3, 1, true, NULL, 300, 1209600, 604800, NULL, false, 'job_common', 0, 0, 0, 0, 0, 0, 0, 0, NULL, NULL, 0, 0, 0, NULL, NULL, NULL, NULL, NULL, '{}', NULL, false, NULL, NULL, NULL, NULL, NULL, '2026-12-29 23:23:47.158898+00', '2026-12-29 23:23:47.158898+00'),
	('report-task-trouble', 'standard', 3, 1, true, NULL, 300, 1209600, 604800, NULL, false, 'job_common', 0, 0, 0, 0, 0, 0, 0, 0, NULL, NULL, 0, 0, 0, NULL, NULL, NULL, NULL, NULL, '{}', NULL, false, NULL, NULL, NULL, NULL, NULL, '2026-12-29 23:23:47.163936+00', '2026-12-29 23:23:47.163936+00'),
	('ask-to-reconnect', 'standard', 3, 1, true, NULL, 300, 1209600, 604800, NULL, false, 'job_common', 0, 0, 0, 0, 0, 0, 0, 0, NULL, NULL, 0, 0, 0, NULL, NULL, NULL, NULL, NULL, '{}', NULL, false, NULL, NULL, NULL, NULL, NULL, '2026-12-29 23:23:47.167292+00', '2026-12-29 23:23:47.167292+00'),
	('share-recap', 'standard', 2, 1, true, NULL, 300, 1209600, 604800, NULL, false, 'job_common', 0, 0, 0, 0, 0, 0, 0, 0, NULL, NULL, 0, 0, 0, NULL, NULL, NULL, NULL, NULL, '{}', NULL, false, NULL, NULL, NULL, NULL, NULL, '2026-12-29 23:23:47.196472+00', '2026-12-29 23:23:47.196472+00'),
	('answer-stranger', 'standard', 0, 1, true, NULL, 300, 1209600, 604800, NULL, false, 'job_common', 0, 0, 0, 0, 0, 0, 0, 0, NULL, NULL, 0, 0, 0, NULL, NULL, NULL, NULL, NULL, '{}', NULL, false, NULL, NULL, NULL, NULL, NULL, '2026-12-29 23:23:47.212922+00', '2026-12-29 23:23:47.212922+00'),
	('summarise', 'standard', 0, 1, true, NULL, 300, 1209600, 604800, NULL, false, 'job_common', 0, 0, 0, 0, 0, 0, 0, 0, NULL, NULL, 0, 0, 0, NULL, NULL, NULL, NULL, NULL, '{}', NULL, false, NULL, NULL, NULL, NULL, NULL, '2026-12-29 23:23:47.228928+00', '2026-12-29 23:23:47.228928+00'),
	('rewrite', 'standard', 0, 1, true, NULL, 300, 1209600, 604800, NULL, false, 'job_common', 0, 0, 0, 0, 0, 0, 0, 0, NULL, NULL, 0, 0, 0, NULL, NULL, NULL, NULL, NULL, '{}', NULL, false, NULL, NULL, NULL, NULL, NULL, '2026-12-29 23:23:47.247162+00', '2026-12-29 23:23:47.247162+00'),
	('take-turn', 'standard', 3, 1, true, NULL, 300, 1209600, 604800, NULL, false, 'job_common', 0, 0, 0, 0, 0, 0, 0, 0, NULL, NULL, 0, 0, 0, NULL, NULL, NULL, NULL, NULL, '{}', NULL, false, NULL, NULL, NULL, NULL, NULL, '2026-12-29 23:23:47.250802+00', '2026-12-29 23:23:47.250802+00'),
	('refresh-plan', 'standard', 5, 1, true, NULL, 300, 1209600, 604800, NULL, false, 'job_common', 0, 0, 0, 0, 0, 0, 0, 0, NULL, NULL, 0, 0, 0, NULL, NULL, NULL, NULL, NULL, '{}', NULL, false, NULL, NULL, NULL, NULL, NULL, '2026-12-29 23:23:47.297872+00', '2026-12-29 23:23:47.297872+00'),
	('trigger-batch', 'standard', 3, 1, true, NULL, 300, 1209600, 604800, NULL, false, 'job_common', 0, 0, 0, 0, 0, 0, 0, 0, NULL, NULL, 0, 0, 0, NULL, NULL, NULL, NULL, NULL, '{}', NULL, false, NULL, NULL, NULL, NULL, NULL, '2026-12-29 23:23:47.314414+00', '2026-12-29 23:23:47.314414+00');
INSERT INTO pgboss.version VALUES
	(48, NULL, '2026-12-29 23:23:47.05551+00', '2026-12-29 23:24:15.556937+00', NULL, NULL);
INSERT INTO public.billing_accounts VALUES
	('eec86fc6-aec2-4cf8-824b-3277e611b2db', 'cus_b7b52ec53859970b906c1c08', 'sub_38b1e9a69369be9fa391a07d', '2027-02-11 15:00:00+00', NULL, NULL, NULL, '2027-02-11 17:00:00+00', 0, 0),
	('1d28ad07-1fba-4264-b21d-c43b759cc136', 'cus_5a48a811272398aa4d4f19d9', 'sub_5bebbe9030a0261bbc035b5b', '2027-02-11 15:00:00+00', NULL, NULL, NULL, '2027-02-11 17:00:00+00', 0, 0),
	('e8997af5-e605-435e-994f-ea28c2746da7', 'cus_0368712389e6e51b4694a2c6', 'sub_061a161c6f7aa711a4593b83', '2027-02-11 15:00:00+00', NULL, NULL, NULL, '2027-02-11 17:00:00+00', 0, 0),
	('a0906f27-bc8f-4b46-97e6-04551a3ec651', 'cus_ca913f2627f280d88445b455', 'sub_179f3bc335cb5f09f6f5805c', '2027-02-11 15:00:00+00', NULL, NULL, NULL, '2027-02-11 17:00:00+00', 0, 0),
	('fafc368f-ae7a-4ccd-b919-fbf422e76e22', 'cus_5c8c94629ffebf502e58db2c', 'sub_02e8cb3f5f24f4c862fa0438', '2027-02-11 15:00:00+00', NULL, NULL, NULL, '2027-02-11 17:00:00+00', 0, 0),
	('94a64731-02e7-4957-948d-8b872e247642', 'cus_81a5c098f50ab3830e767b5a', 'sub_ce586579dabb60ee7376f019', '2027-02-11 15:00:00+00', NULL, NULL, NULL, '2027-02-11 17:00:00+00', 0, 0),
	('6a47f8e2-8c7d-43e0-bc2a-cd8c11cc5190', 'cus_0ced9c41edcc15b94545fc6c', 'sub_70dd13bd09603fa883f7cd52', '2027-02-11 15:00:00+00', NULL, NULL, NULL, '2027-02-11 17:00:00+00', 0, 0),
	('a3fd9ae1-8b2a-4185-a252-8f07b639bf1a', 'cus_0250c2e0bd5dc7bf89950fa5', 'sub_0fb76bdd85bde893ebd5e767', '2027-02-11 15:00:00+00', NULL, NULL, NULL, '2027-02-11 17:00:00+00', 0, 0),
	('e9e15ccc-c6f5-4a6e-bf29-a5f923e580b8', 'cus_c20b7a795196341fc8f51ec4', 'sub_83eb0550a3b7730382ca7033', '2027-02-11 15:00:00+00', NULL, NULL, NULL, '2027-02-11 17:00:00+00', 0, 0),
	('0a92f337-ed16-43a1-8919-91d9c9cf18d5', 'cus_dae05e54d4e9f70b9fe9eb03', 'sub_71d4b267ac0af04d99e66a9a', '2027-02-11 15:00:00+00', NULL, NULL, NULL, '2027-02-11 17:00:00+00', 0, 0),
	('5a5708e3-59b2-4ce9-bc34-70b5864a0308', 'cus_36a17a1c1dd08b3628b86eb1', 'sub_d68b006d6b254b6e28bdb758', '2027-02-11 15:00:00+00', NULL, NULL, NULL, '2027-02-11 17:00:00+00', 0, 0),
	('bfd8252b-dfef-48c6-9a63-8983725e9baf', 'cus_f920d02d91244416b039a7f0', 'sub_b81c5559b4ea86091f6de3d2', '2027-02-11 15:00:00+00', NULL, NULL, NULL, '2027-01-12 19:15:00+00', 0, 0);
INSERT INTO public.connections OVERRIDING SYSTEM VALUE VALUES
	('e4696dcd-2e6c-48fd-b210-2fda6bf52a05', 2, '1d28ad07-1fba-4264-b21d-c43b759cc136', 'googledocs', '162646813066883508821', '12125550101@example.com', '{openid,email,https://www.googleapis.com/auth/documents,https://www.googleapis.com/auth/calendar.events,https://www.googleapis.com/auth/calendar.calendarlist.readonly}', '{}', false, '2027-01-11 15:00:00+00', NULL, '88b5487f.ctTtDxKfLpAFRJJY.KfIR-E2gIp4ESN1N646_xYp6kcO9o3PdHvyGel2c7f4ZyDwrcxF3rXB0pQlXrW0Ozzg30Vh-flpmeuI8n7ufd0zt_bz15lsIeakLTN4Q9lqysFkHD_oDB0q1OPiFH7cwg6w4LQ.wQbqoBd5B--GYinq5cOicA', 1, '2026-12-30 00:23:48.724+00', NULL),
	('bfb33bb4-a64f-4bc3-b79d-95bb135a40f6', 5, 'e8997af5-e605-435e-994f-ea28c2746da7', 'gmail', '147508925779500665132', '12125550102@example.com', '{openid,email,https://www.googleapis.com/auth/gmail.send}', '{}', false, '2027-01-11 15:00:00+00', NULL, '88b5487f.clKolQA_vcbQ_cIy.5nYODbcqUvemKwzsXCXuzJvwuuJczX1f1s_MwiDbabQ5IOysIIlOvUfkUZVrAReNkselOVqh_ZlcwbX-_LXBtowzEEQN92PM1AST8z8dMoLbfE3kuSrJGSx8D_fGduqCJdfeeA.jtNXeC8FDLm_CmYZWuS_7A', 1, '2026-12-30 00:23:50.631+00', NULL),
	('f9132ef6-03f0-492a-af6d-d1d227afde29', 4, '1d28ad07-1fba-4264-b21d-c43b759cc136', 'slack', 'T6883508821 U6883508821', '12125550101 at example.com', '{chat:write,channels:read,groups:read,users:read}', '{"recap": {"to": {"id": "C7559269070", "label": "#goals", "handle": "#goals", "account": "12125550101 at example.com", "accountId": "T6883508821 U6883508821"}, "withTitles": false}}', false, '2027-01-11 15:00:00+00', NULL, '88b5487f.qZyVBYupPN5Z82Yv.g9QQVYn3zU6IFB91mUeo59cVdoRQvMqIPIoYtIaTELDWQreI96PDfbWeNyP4Be4e-Wf9OQwOR6D1w0a_kqu9DJ0sokDd5Q.5W8VtJUNwlW5jhc7Hy_nOQ', 1, NULL, NULL),
	('ff693ef6-52aa-4772-9db9-de90b4047e35', 1, '1d28ad07-1fba-4264-b21d-c43b759cc136', 'googlecalendar', '162646813066883508821', '12125550101@example.com', '{openid,email,https://www.googleapis.com/auth/calendar.events,https://www.googleapis.com/auth/calendar.calendarlist.readonly}', '{}', false, '2027-01-11 15:00:00+00', '2027-01-12 18:30:00+00', '88b5487f.in-tfPSa8WFLPIAb.2OZU6GiCgeEAfdUGPo7KeG41-06p4eQjgnzJ4LHU8A5MpwnB064guXdRQ01Mxqyp7Wjh2YOtdQnlt2XX9EnZUmogbH88VGr4yuBbTfe6rEjooq7lYhj7vSU3FDke1yNvskX4rg.brQbERknZfMtmWZ6BzOOJQ', 1, '2026-12-30 00:23:48.453+00', NULL),
	('0af9d6be-6234-48db-969c-0182eb9f2483', 3, '1d28ad07-1fba-4264-b21d-c43b759cc136', 'todoist', '162646813066883508821', '12125550101@example.com', '{data:read_write}', '{}', false, '2027-01-11 15:00:00+00', '2027-01-12 18:30:00+00', '88b5487f.L6uYT775nNru4YEY.gT8brL2JcOKax_fkEa_BFpV7-VYr7ML8CqhWM35L4reFxwTMRmx-ldfIagu2plYyDego406aQQ8Rjd-jKn_yd0KPvmB9ZbiAXExk4vHEHngcM6C6b4_fk_bLSZLzpUnf1MZ5oQ.lEcIq5Mas0jB_862Es0cHQ', 1, '2026-12-30 00:23:48.88+00', NULL);
INSERT INTO public.consent_records OVERRIDING SYSTEM VALUE VALUES
	(1, 'eec86fc6-aec2-4cf8-824b-3277e611b2db', '+12125550100', true, 'web_form', 'I agree to receive automated check-ins, reminders and follow-ups by text from Followthrough. Message frequency varies and may be several a day. Message and data rates may apply. Reply STOP to opt out and HELP for help. Texting us also starts messages, except after STOP, when only START, UNSTOP or YES does. Consent is not a condition of purchase. Mobile information is not sold or shared for marketing.', '2027-01-11 15:00:00+00'),
	(2, '1d28ad07-1fba-4264-b21d-c43b759cc136', '+12125550101', true, 'web_form', 'I agree to receive automated check-ins, reminders and follow-ups by text from Followthrough. Message frequency varies and may be several a day. Message and data rates may apply. Reply STOP to opt out and HELP for help. Texting us also starts messages, except after STOP, when only START, UNSTOP or YES does. Consent is not a condition of purchase. Mobile information is not sold or shared for marketing.', '2027-01-11 15:00:00+00'),
	(3, 'e8997af5-e605-435e-994f-ea28c2746da7', '+12125550102', true, 'web_form', 'I agree to receive automated check-ins, reminders and follow-ups by text from Followthrough. Message frequency varies and may be several a day. Message and data rates may apply. Reply STOP to opt out and HELP for help. Texting us also starts messages, except after STOP, when only START, UNSTOP or YES does. Consent is not a condition of purchase. Mobile information is not sold or shared for marketing.', '2027-01-11 15:00:00+00'),
	(4, 'a0906f27-bc8f-4b46-97e6-04551a3ec651', '+12125550103', true, 'web_form', 'I agree to receive automated check-ins, reminders and follow-ups by text from Followthrough. Message frequency varies and may be several a day. Message and data rates may apply. Reply STOP to opt out and HELP for help. Texting us also starts messages, except after STOP, when only START, UNSTOP or YES does. Consent is not a condition of purchase. Mobile information is not sold or shared for marketing.', '2027-01-11 15:00:00+00'),
	(5, 'fafc368f-ae7a-4ccd-b919-fbf422e76e22', '+12125550104', true, 'web_form', 'I agree to receive automated check-ins, reminders and follow-ups by text from Followthrough. Message frequency varies and may be several a day. Message and data rates may apply. Reply STOP to opt out and HELP for help. Texting us also starts messages, except after STOP, when only START, UNSTOP or YES does. Consent is not a condition of purchase. Mobile information is not sold or shared for marketing.', '2027-01-11 15:00:00+00'),
	(6, '71eae275-7535-4992-b3bc-19948e03b067', '+12125550105', true, 'web_form', 'I agree to receive automated check-ins, reminders and follow-ups by text from Followthrough. Message frequency varies and may be several a day. Message and data rates may apply. Reply STOP to opt out and HELP for help. Texting us also starts messages, except after STOP, when only START, UNSTOP or YES does. Consent is not a condition of purchase. Mobile information is not sold or shared for marketing.', '2027-01-11 15:00:00+00'),
	(7, '94a64731-02e7-4957-948d-8b872e247642', '+12125550106', true, 'web_form', 'I agree to receive automated check-ins, reminders and follow-ups by text from Followthrough. Message frequency varies and may be several a day. Message and data rates may apply. Reply STOP to opt out and HELP for help. Texting us also starts messages, except after STOP, when only START, UNSTOP or YES does. Consent is not a condition of purchase. Mobile information is not sold or shared for marketing.', '2027-01-11 15:00:00+00'),
	(8, '6a47f8e2-8c7d-43e0-bc2a-cd8c11cc5190', '+12125550107', true, 'web_form', 'I agree to receive automated check-ins, reminders and follow-ups by text from Followthrough. Message frequency varies and may be several a day. Message and data rates may apply. Reply STOP to opt out and HELP for help. Texting us also starts messages, except after STOP, when only START, UNSTOP or YES does. Consent is not a condition of purchase. Mobile information is not sold or shared for marketing.', '2027-01-11 15:00:00+00'),
	(9, 'a3fd9ae1-8b2a-4185-a252-8f07b639bf1a', '+12125550108', true, 'web_form', 'I agree to receive automated check-ins, reminders and follow-ups by text from Followthrough. Message frequency varies and may be several a day. Message and data rates may apply. Reply STOP to opt out and HELP for help. Texting us also starts messages, except after STOP, when only START, UNSTOP or YES does. Consent is not a condition of purchase. Mobile information is not sold or shared for marketing.', '2027-01-11 15:00:00+00'),
	(10, 'e9e15ccc-c6f5-4a6e-bf29-a5f923e580b8', '+12125550109', true, 'web_form', 'I agree to receive automated check-ins, reminders and follow-ups by text from Followthrough. Message frequency varies and may be several a day. Message and data rates may apply. Reply STOP to opt out and HELP for help. Texting us also starts messages, except after STOP, when only START, UNSTOP or YES does. Consent is not a condition of purchase. Mobile information is not sold or shared for marketing.', '2027-01-11 15:00:00+00'),
	(11, '0a92f337-ed16-43a1-8919-91d9c9cf18d5', '+12125550110', true, 'web_form', 'I agree to receive automated check-ins, reminders and follow-ups by text from Followthrough. Message frequency varies and may be several a day. Message and data rates may apply. Reply STOP to opt out and HELP for help. Texting us also starts messages, except after STOP, when only START, UNSTOP or YES does. Consent is not a condition of purchase. Mobile information is not sold or shared for marketing.', '2027-01-11 15:00:00+00'),
	(12, 'bfd8252b-dfef-48c6-9a63-8983725e9baf', '+12125550111', true, 'web_form', 'I agree to receive automated check-ins, reminders and follow-ups by text from Followthrough. Message frequency varies and may be several a day. Message and data rates may apply. Reply STOP to opt out and HELP for help. Texting us also starts messages, except after STOP, when only START, UNSTOP or YES does. Consent is not a condition of purchase. Mobile information is not sold or shared for marketing.', '2027-01-11 15:00:00+00'),
	(13, '5a5708e3-59b2-4ce9-bc34-70b5864a0308', '+12125550112', true, 'web_form', 'I agree to receive automated check-ins, reminders and follow-ups by text from Followthrough. Message frequency varies and may be several a day. Message and data rates may apply. Reply STOP to opt out and HELP for help. Texting us also starts messages, except after STOP, when only START, UNSTOP or YES does. Consent is not a condition of purchase. Mobile information is not sold or shared for marketing.', '2027-01-11 15:00:00+00'),
	(14, '6a47f8e2-8c7d-43e0-bc2a-cd8c11cc5190', '+12125550107', false, 'keyword', NULL, '2027-01-11 16:05:00+00');
INSERT INTO public.daily_usage VALUES
	('e8997af5-e605-435e-994f-ea28c2746da7', '2027-01-11', 0, 0, 0, 1, 12500),
	('a0906f27-bc8f-4b46-97e6-04551a3ec651', '2027-01-11', 0, 0, 0, 1, 12500),
	('71eae275-7535-4992-b3bc-19948e03b067', '2027-01-11', 0, 0, 0, 1, 12500),
	('94a64731-02e7-4957-948d-8b872e247642', '2027-01-11', 0, 0, 0, 1, 12500),
	('a3fd9ae1-8b2a-4185-a252-8f07b639bf1a', '2027-01-11', 0, 0, 0, 1, 12500),
	('0a92f337-ed16-43a1-8919-91d9c9cf18d5', '2027-01-11', 0, 0, 0, 1, 12500),
	('bfd8252b-dfef-48c6-9a63-8983725e9baf', '2027-01-11', 0, 0, 0, 1, 12500),
	('5a5708e3-59b2-4ce9-bc34-70b5864a0308', '2027-01-11', 0, 0, 0, 1, 12500),
	('eec86fc6-aec2-4cf8-824b-3277e611b2db', '2027-01-11', 10692, 0, 200, 19, 238669),
	('1d28ad07-1fba-4264-b21d-c43b759cc136', '2027-01-11', 0, 0, 0, 4, 50000),
	('6a47f8e2-8c7d-43e0-bc2a-cd8c11cc5190', '2027-01-11', 0, 0, 0, 2, 25000),
	('e9e15ccc-c6f5-4a6e-bf29-a5f923e580b8', '2027-01-11', 0, 0, 0, 2, 25000),
	('fafc368f-ae7a-4ccd-b919-fbf422e76e22', '2027-01-11', 0, 0, 0, 3, 37500),
	('1d28ad07-1fba-4264-b21d-c43b759cc136', '2027-01-12', 0, 0, 0, 1, 12500),
	('5a5708e3-59b2-4ce9-bc34-70b5864a0308', '2027-01-12', 541, 0, 1, 1, 12555),
	('a3fd9ae1-8b2a-4185-a252-8f07b639bf1a', '2027-01-12', 542, 0, 1, 1, 12555),
	('bfd8252b-dfef-48c6-9a63-8983725e9baf', '2027-01-12', 546, 0, 1, 1, 12555),
	('e9e15ccc-c6f5-4a6e-bf29-a5f923e580b8', '2027-01-12', 596, 0, 1, 1, 12560),
	('eec86fc6-aec2-4cf8-824b-3277e611b2db', '2027-01-12', 2012, 0, 2, 3, 37702),
	('fafc368f-ae7a-4ccd-b919-fbf422e76e22', '2027-01-12', 630, 0, 1, 4, 50064),
	('71eae275-7535-4992-b3bc-19948e03b067', '2027-01-12', 540, 0, 1, 2, 25055),
	('e8997af5-e605-435e-994f-ea28c2746da7', '2027-01-12', 542, 0, 1, 3, 37555),
	('94a64731-02e7-4957-948d-8b872e247642', '2027-01-12', 542, 0, 1, 3, 37555),
	('a0906f27-bc8f-4b46-97e6-04551a3ec651', '2027-01-12', 4888, 0, 158, 3, 38068);
INSERT INTO public.drafts OVERRIDING SYSTEM VALUE VALUES
	('aee46d23-08d5-4744-aa77-0e39d2ef326b', 1, 'e8997af5-e605-435e-994f-ea28c2746da7', 'email', 1, '{"cc": [], "to": [{"name": null, "address": "dana@example.com"}], "tool": "gmail", "sender": {"name": "Sam", "address": "12125550102@example.com"}, "message": "I''m running late.", "subject": "Running late", "greeting": "Hi,", "signature": "Sam", "isSubjectOurs": true}', '{"body": "Hi,\n\nI''m running late.\n\nSam", "fields": [{"label": "From", "value": "Sam <12125550102@example.com>"}, {"label": "To", "value": "dana@example.com"}, {"label": "Subject", "value": "Running late"}]}', 'open', '2027-01-13 17:55:00+00', NULL, NULL, '2027-01-12 17:55:00+00');
INSERT INTO public.facts OVERRIDING SYSTEM VALUE VALUES
	('40034643-23fc-4023-a0a9-9f250f9c0937', 1, 'eec86fc6-aec2-4cf8-824b-3277e611b2db', 'works nights', '2027-01-11 15:00:00+00');
INSERT INTO public.heartbeat VALUES
	(true, '2026-12-29 23:24:02.359+00', '1474');
INSERT INTO public.inbound_receipts VALUES
	('SMfa3f44f8ee264541827dfbd25c45dc36', '2026-12-29 23:23:52.759+00'),
	('SMd93552c77dd342c4bfefffc65bff9147', '2026-12-29 23:23:54.083+00'),
	('SM87f1cb0cee514b92af5ce429989f7f7c', '2026-12-29 23:23:54.46+00'),
	('SMeccd073cad2a4a9fa198ebb860ca1ec0', '2026-12-29 23:23:54.891+00'),
	('SM27c2f66cad834851a6ddf0cbc3ee36ca', '2026-12-29 23:23:55.197+00'),
	('SMab5aa4ac67684cba90fc9a18a5a99a19', '2026-12-29 23:23:55.437+00'),
	('SM76ff9f95c22b44c98afe47289b1094c5', '2026-12-29 23:23:55.682+00'),
	('SM20e5357fa5a64b53b0f84fa39dcc327f', '2026-12-29 23:23:55.948+00'),
	('SM246e02b6a7c0469da29dfc6ce39eb661', '2026-12-29 23:23:56.099+00'),
	('SMd2c6a747112740acbdb82773a07b4650', '2026-12-29 23:23:56.235+00'),
	('SM3ec99a57217b4d07af151cc2c5c0b1dd', '2026-12-29 23:23:56.365+00'),
	('SMc6b8677fa5ea4ee3b572e2318a7bea50', '2026-12-29 23:23:56.512+00'),
	('SM94baa546e7eb4f95be49765bf885ca1e', '2026-12-29 23:23:56.707+00'),
	('SM52b08ee75a0442d3b54412ab9165c04c', '2026-12-29 23:23:56.903+00'),
	('SM853360464e684c62b00e36775c1508f8', '2026-12-29 23:23:57.082+00'),
	('SM7d4c5bb24eb8418d8a30f80b5804718d', '2026-12-29 23:23:58.104+00'),
	('SM23b28698822041b3b8f6ce2d302bcf1f', '2026-12-29 23:23:58.617+00'),
	('SM01145a5f86cc46b08c5791d57a6d2346', '2026-12-29 23:23:58.897+00'),
	('SM9a92f2ff1bb74080a5e6b922d8f9756c', '2026-12-29 23:23:59.15+00'),
	('SMcc370861205c4749bd9b0fdb9e3de060', '2026-12-29 23:23:59.273+00'),
	('SM2ae9a5b8d3de46cc9b3e3e4977ff2136', '2026-12-29 23:23:59.315+00'),
	('SMac40a76d0f3f49f2b3d3bd6f4e2e1824', '2026-12-29 23:23:59.549+00'),
	('SM6e3d413431a442f398d94d327d68dfc0', '2026-12-29 23:23:59.801+00'),
	('SM8a81aee8f22e4669980a61b5341221c2', '2026-12-29 23:24:01.594+00'),
	('SMc79ab1cc87db4fdca330afd2d686b325', '2026-12-29 23:24:01.757+00'),
	('SMd6c5f622caef4090abd18db1cc98bb04', '2026-12-29 23:24:01.963+00'),
	('SM1674459cce9d49e98f5e0af5f0c844e0', '2026-12-29 23:24:02.214+00'),
	('SM632ea4b0338a4ba584971d15b5881431', '2026-12-29 23:24:02.362+00'),
	('SMc217c8a4b0854c75a246926e7e6fa492', '2026-12-29 23:24:02.554+00'),
	('SM37a11b2e02254be1b538568dd4ef6c81', '2026-12-29 23:24:02.719+00'),
	('SM4528fe1765f84783a3c6db1bdfd6b19f', '2026-12-29 23:24:11.368+00'),
	('SM160ed7b01a714e3f8c7748310eb7d9cc', '2026-12-29 23:24:11.755+00');
INSERT INTO public.inbound_sweep VALUES
	(true, '2026-12-29 23:23:42.35+00', '2026-12-29 23:24:12.35+00');
INSERT INTO public.install_usage VALUES
	('2027-01-11', 10892),
	('2027-01-12', 11547);
INSERT INTO public.messages OVERRIDING SYSTEM VALUE VALUES
	('61dd9104-3ea7-4973-8828-df1ac7e2f6c1', 1, 'eec86fc6-aec2-4cf8-824b-3277e611b2db', false, 'sms', 'Hi! I''m Followthrough, your AI coach. Your first goal: File the taxes, due Mon Jan 18. I''ll check in Mon Jan 11 at 8:40 AM. Text me anything you need to remember. Reply STOP to opt out, HELP for help.', 'delivered', '2027-01-11 15:00:00+00', NULL, NULL, NULL, 'welcome', 'reply', '{"ask": null, "listed": ["c878788c-b2fe-49cd-962d-8650cb1e0edd"], "taskIds": ["c878788c-b2fe-49cd-962d-8650cb1e0edd"]}', 'welcome', NULL, '2027-01-11 15:00:00+00', NULL, 'SM89eb9fa11e8444e9b637cf4f02885042', NULL, 1, 0, '2026-12-29 23:23:47.695+00', NULL, NULL, false, NULL, NULL),
	('30eaa6b4-0282-4517-97bc-8fbfc4486129', 2, '1d28ad07-1fba-4264-b21d-c43b759cc136', false, 'sms', 'Hi, Sam! I''m Followthrough, your AI assistant. I''ll check in Mon Jan 11 at 8:39 AM. Text me anything you need to remember. Reply STOP to opt out, HELP for help.', 'delivered', '2027-01-11 15:00:00+00', NULL, NULL, NULL, 'welcome', 'reply', '{"ask": null, "listed": [], "taskIds": []}', 'welcome', NULL, '2027-01-11 15:00:00+00', NULL, 'SMbbf628bba8054af896e6811976c7deb9', NULL, 1, 0, '2026-12-29 23:23:48.224+00', NULL, NULL, false, NULL, NULL),
	('68ac2b2e-32e6-40ee-a482-7a3ee0427ae6', 3, 'e8997af5-e605-435e-994f-ea28c2746da7', false, 'sms', 'Hi, Sam! I''m Followthrough, your AI assistant. I''ll check in Mon Jan 11 at 8:36 AM. Text me anything you need to remember. Reply STOP to opt out, HELP for help.', 'delivered', '2027-01-11 15:00:00+00', NULL, NULL, NULL, 'welcome', 'reply', '{"ask": null, "listed": [], "taskIds": []}', 'welcome', NULL, '2027-01-11 15:00:00+00', NULL, 'SM1f1e3a83098c4430b2166fed0dd95255', NULL, 1, 0, '2026-12-29 23:23:50.572+00', NULL, NULL, false, NULL, NULL),
	('2ccf2d48-bb8c-4bea-b15b-c662e6011c53', 4, 'a0906f27-bc8f-4b46-97e6-04551a3ec651', false, 'sms', 'Hi, Sam! I''m Followthrough, your AI assistant. I''ll check in Mon Jan 11 at 8:36 AM. Text me anything you need to remember. Reply STOP to opt out, HELP for help.', 'delivered', '2027-01-11 15:00:00+00', NULL, NULL, NULL, 'welcome', 'reply', '{"ask": null, "listed": [], "taskIds": []}', 'welcome', NULL, '2027-01-11 15:00:00+00', NULL, 'SM73757ada10d441618dc7f9886d12286f', NULL, 1, 0, '2026-12-29 23:23:50.85+00', NULL, NULL, false, NULL, NULL),
	('ba2b3154-e51c-4ebc-9691-6b22fe81d3db', 5, 'fafc368f-ae7a-4ccd-b919-fbf422e76e22', false, 'sms', 'Hi, Sam! I''m Followthrough, your AI assistant. I''ll check in Mon Jan 11 at 8:37 AM. Text me anything you need to remember. Reply STOP to opt out, HELP for help.', 'delivered', '2027-01-11 15:00:00+00', NULL, NULL, NULL, 'welcome', 'reply', '{"ask": null, "listed": [], "taskIds": []}', 'welcome', NULL, '2027-01-11 15:00:00+00', NULL, 'SM58ae0fc9cd2045de9d41277fff4dce2f', NULL, 1, 0, '2026-12-29 23:23:51.142+00', NULL, NULL, false, NULL, NULL),
	('aee9fb5b-bdd5-4056-856f-0d7fdc72c754', 6, '71eae275-7535-4992-b3bc-19948e03b067', false, 'sms', 'Hi, Sam! I''m Followthrough, your AI assistant. I''ll check in Mon Jan 11 at 8:38 AM. Text me anything you need to remember. Reply STOP to opt out, HELP for help.', 'delivered', '2027-01-11 15:00:00+00', NULL, NULL, NULL, 'welcome', 'reply', '{"ask": null, "listed": [], "taskIds": []}', 'welcome', NULL, '2027-01-11 15:00:00+00', NULL, 'SMb7e29398a90e4b09b3420762b0024d76', NULL, 1, 0, '2026-12-29 23:23:51.292+00', NULL, NULL, false, NULL, NULL),
	('c1db2ad3-4776-4ac2-be06-e24e02aa5471', 7, '94a64731-02e7-4957-948d-8b872e247642', false, 'sms', 'Hi, Sam! I''m Followthrough, your AI assistant. I''ll check in Mon Jan 11 at 8:34 AM. Text me anything you need to remember. Reply STOP to opt out, HELP for help.', 'delivered', '2027-01-11 15:00:00+00', NULL, NULL, NULL, 'welcome', 'reply', '{"ask": null, "listed": [], "taskIds": []}', 'welcome', NULL, '2027-01-11 15:00:00+00', NULL, 'SM635cb33de0a6473ba883a979350f160c', NULL, 1, 0, '2026-12-29 23:23:51.53+00', NULL, NULL, false, NULL, NULL),
	('ad0656d6-5f6a-4b15-bd9c-f02aa8903f60', 8, '6a47f8e2-8c7d-43e0-bc2a-cd8c11cc5190', false, 'sms', 'Hi, Sam! I''m Followthrough, your AI assistant. I''ll check in Mon Jan 11 at 8:35 AM. Text me anything you need to remember. Reply STOP to opt out, HELP for help.', 'delivered', '2027-01-11 15:00:00+00', NULL, NULL, NULL, 'welcome', 'reply', '{"ask": null, "listed": [], "taskIds": []}', 'welcome', NULL, '2027-01-11 15:00:00+00', NULL, 'SMd1aae4eb58364193a0b7773f3771b055', NULL, 1, 0, '2026-12-29 23:23:51.71+00', NULL, NULL, false, NULL, NULL),
	('bf4eb7d3-81c9-4b61-a5b1-ee1d6d7d1a68', 9, 'a3fd9ae1-8b2a-4185-a252-8f07b639bf1a', false, 'sms', 'Hi, Sam! I''m Followthrough, your AI assistant. I''ll check in Mon Jan 11 at 8:31 AM. Text me anything you need to remember. Reply STOP to opt out, HELP for help.', 'delivered', '2027-01-11 15:00:00+00', NULL, NULL, NULL, 'welcome', 'reply', '{"ask": null, "listed": [], "taskIds": []}', 'welcome', NULL, '2027-01-11 15:00:00+00', NULL, 'SM0f7f70cd44874318a39454a7a5aff871', NULL, 1, 0, '2026-12-29 23:23:51.887+00', NULL, NULL, false, NULL, NULL),
	('50173827-9ddf-4b28-b276-1ccfc4030f97', 10, 'e9e15ccc-c6f5-4a6e-bf29-a5f923e580b8', false, 'sms', 'Hi, Sam! I''m Followthrough, your AI assistant. I''ll check in Mon Jan 11 at 8:40 AM. Text me anything you need to remember. Reply STOP to opt out, HELP for help.', 'delivered', '2027-01-11 15:00:00+00', NULL, NULL, NULL, 'welcome', 'reply', '{"ask": null, "listed": [], "taskIds": []}', 'welcome', NULL, '2027-01-11 15:00:00+00', NULL, 'SMdab80186451e46f6ba65c3294e6c6f66', NULL, 1, 0, '2026-12-29 23:23:52.075+00', NULL, NULL, false, NULL, NULL),
	('7b4d0ac8-913b-4dcb-b4ba-f4cc0431bbf9', 11, '0a92f337-ed16-43a1-8919-91d9c9cf18d5', false, 'sms', 'Hi, Sam! I''m Followthrough, your AI assistant. I''ll check in Mon Jan 11 at 6:08 PM. Text me anything you need to remember. Reply STOP to opt out, HELP for help.', 'delivered', '2027-01-11 15:00:00+00', NULL, NULL, NULL, 'welcome', 'reply', '{"ask": null, "listed": [], "taskIds": []}', 'welcome', NULL, '2027-01-11 15:00:00+00', NULL, 'SM9d7d4bb16e57446695541be6f547bfc7', NULL, 1, 0, '2026-12-29 23:23:52.259+00', NULL, NULL, false, NULL, NULL),
	('b3b968f5-235c-4dd5-b022-1b61b86ec773', 12, 'bfd8252b-dfef-48c6-9a63-8983725e9baf', false, 'sms', 'Hi, Sam! I''m Followthrough, your AI assistant. I''ll check in Mon Jan 11 at 8:40 AM. Text me anything you need to remember. Reply STOP to opt out, HELP for help.', 'delivered', '2027-01-11 15:00:00+00', NULL, NULL, NULL, 'welcome', 'reply', '{"ask": null, "listed": [], "taskIds": []}', 'welcome', NULL, '2027-01-11 15:00:00+00', NULL, 'SM0a3844505b264ddd97d179e295a16b34', NULL, 1, 0, '2026-12-29 23:23:52.488+00', NULL, NULL, false, NULL, NULL),
	('f4e5e242-d05c-46fc-b38f-c847fb10c0b1', 13, '5a5708e3-59b2-4ce9-bc34-70b5864a0308', false, 'sms', 'Hi, Sam! I''m Followthrough, your AI assistant. I''ll check in Mon Jan 11 at 8:38 AM. Text me anything you need to remember. Reply STOP to opt out, HELP for help.', 'delivered', '2027-01-11 15:00:00+00', NULL, NULL, NULL, 'welcome', 'reply', '{"ask": null, "listed": [], "taskIds": []}', 'welcome', NULL, '2027-01-11 15:00:00+00', NULL, 'SMf85daf201cbd408eb2a3a8c15e532c4f', NULL, 1, 0, '2026-12-29 23:23:52.661+00', NULL, NULL, false, NULL, NULL),
	('42cc2d30-2b58-494f-9c17-402148f6d5e6', 14, 'eec86fc6-aec2-4cf8-824b-3277e611b2db', true, 'sms', 'remind me to call the dentist tomorrow at 3pm', 'answered', '2027-01-11 15:00:00+00', 0, NULL, 'add_task', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL, NULL, false, 1, NULL),
	('51bc7f06-40e5-4256-822d-8951558b9de6', 15, 'eec86fc6-aec2-4cf8-824b-3277e611b2db', false, 'sms', 'On the board: call the dentist, Tue Jan 12 at 3:00 PM.', 'delivered', '2027-01-11 15:00:00+00', NULL, NULL, NULL, 'reply', 'reply', '{"ask": null, "listed": [], "taskIds": ["86431d40-7b20-4a65-aafd-a7c7ffe1e1a0"]}', NULL, NULL, '2027-01-11 15:00:00+00', NULL, 'SM957223d2f4e440fb94a85baaa7781386', NULL, 1, 0, '2026-12-29 23:23:53.96+00', NULL, NULL, false, NULL, '2027-01-11 15:00:00+00'),
	('4f83f0cc-fe2b-41cd-9ea3-f460c2d7ce96', 16, 'eec86fc6-aec2-4cf8-824b-3277e611b2db', true, 'sms', 'remind me Thursday to renew my passport', 'answered', '2027-01-11 15:00:00+00', 0, NULL, 'add_task', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL, NULL, false, 15, NULL),
	('418a735f-76d8-4ec6-87e1-4e445b37b46d', 17, 'eec86fc6-aec2-4cf8-824b-3277e611b2db', false, 'sms', 'Locked in: renew my passport. I''ll remind you with your check-in on Thu Jan 14 at 8:40 AM.', 'delivered', '2027-01-11 15:00:00+00', NULL, NULL, NULL, 'reply', 'reply', '{"ask": null, "listed": [], "taskIds": ["a4bf9aaf-ecd0-4381-89c0-7748afa6ad81"]}', NULL, NULL, '2027-01-11 15:00:00+00', NULL, 'SM65ae284f136641cda991b3804d4d3508', NULL, 1, 0, '2026-12-29 23:23:54.362+00', NULL, NULL, false, NULL, '2027-01-11 15:00:00+00'),
	('a74e0d23-64b1-4ebf-8590-298d3437d3f9', 18, 'eec86fc6-aec2-4cf8-824b-3277e611b2db', true, 'sms', 'haircut appointment Thursday at 3pm', 'answered', '2027-01-11 15:00:00+00', 0, NULL, 'add_task', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL, NULL, false, 17, NULL),
	('c69e3836-3cab-4d27-bdd2-fc437551b4d4', 19, 'eec86fc6-aec2-4cf8-824b-3277e611b2db', false, 'sms', 'Got it: haircut appointment, Thu Jan 14 at 3:00 PM. I''ll remind you Thu Jan 14 at 2:00 PM.', 'delivered', '2027-01-11 15:00:00+00', NULL, NULL, NULL, 'reply', 'reply', '{"ask": null, "listed": [], "taskIds": ["75cb29e2-2e2f-49b2-b971-5bfca47db1d8"]}', NULL, NULL, '2027-01-11 15:00:00+00', NULL, 'SM78f9625ad7714b879f51432a023b8108', NULL, 1, 0, '2026-12-29 23:23:54.808+00', NULL, NULL, false, NULL, '2027-01-11 15:00:00+00'),
	('ec0de173-43d2-43fc-bb3a-8336b958949b', 20, 'eec86fc6-aec2-4cf8-824b-3277e611b2db', true, 'sms', 'essay due Friday', 'answered', '2027-01-11 15:00:00+00', 0, NULL, 'add_task', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL, NULL, false, 19, NULL),
	('f4a939df-348c-41be-a0a9-1d1f3f348032', 54, 'e9e15ccc-c6f5-4a6e-bf29-a5f923e580b8', true, 'sms', 'remind me to move the car tomorrow at 10:05am', 'answered', '2027-01-11 16:05:00+00', 0, NULL, 'add_task', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL, NULL, false, 10, NULL),
	('0dede4e6-956a-4329-959c-6e8015486bbc', 21, 'eec86fc6-aec2-4cf8-824b-3277e611b2db', false, 'sms', 'On the board: essay, due Fri Jan 15. I''ll remind you with your check-in on Thu Jan 14 at 8:40 AM.', 'delivered', '2027-01-11 15:00:00+00', NULL, NULL, NULL, 'reply', 'reply', '{"ask": null, "listed": [], "taskIds": ["cda2c97d-9e1d-4643-92f5-eb23408e60cc"]}', NULL, NULL, '2027-01-11 15:00:00+00', NULL, 'SM2db1f50412284734865cd073a48230aa', NULL, 1, 0, '2026-12-29 23:23:55.063+00', NULL, NULL, false, NULL, '2027-01-11 15:00:00+00'),
	('5dd3b0b9-26df-425c-b0cf-0a03e674fb20', 22, 'eec86fc6-aec2-4cf8-824b-3277e611b2db', true, 'sms', 'remind me to take my meds every day at 8am', 'answered', '2027-01-11 15:00:00+00', 0, NULL, 'add_task', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL, NULL, false, 21, NULL),
	('7310674e-7dda-46cf-a556-808c78e80d95', 23, 'eec86fc6-aec2-4cf8-824b-3277e611b2db', false, 'sms', 'Locked in: take my meds, every day at 8:00 AM. The first reminder comes Mon Jan 11 at 8:00 AM.', 'delivered', '2027-01-11 15:00:00+00', NULL, NULL, NULL, 'reply', 'reply', '{"ask": null, "listed": [], "taskIds": ["5eef44e3-a083-49b4-81e7-669c2c8ff85c"]}', NULL, NULL, '2027-01-11 15:00:00+00', NULL, 'SM87204a09a6024d52975708d24202fc82', NULL, 1, 0, '2026-12-29 23:23:55.341+00', NULL, NULL, false, NULL, '2027-01-11 15:00:00+00'),
	('a549187f-7e61-43ab-b5f6-4ebe73ad3b87', 24, 'eec86fc6-aec2-4cf8-824b-3277e611b2db', true, 'sms', 'remind me to water the plants every Monday and Friday at 6pm', 'answered', '2027-01-11 15:00:00+00', 0, NULL, 'add_task', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL, NULL, false, 23, NULL),
	('a93d5121-2a89-4f2e-92e8-787d277a449d', 25, 'eec86fc6-aec2-4cf8-824b-3277e611b2db', false, 'sms', 'Got it: water the plants, every Monday and Friday at 6:00 PM. The first reminder comes Mon Jan 11 at 6:00 PM.', 'delivered', '2027-01-11 15:00:00+00', NULL, NULL, NULL, 'reply', 'reply', '{"ask": null, "listed": [], "taskIds": ["709ff557-e2a9-4557-ac76-de6fdd8d1b4e"]}', NULL, NULL, '2027-01-11 15:00:00+00', NULL, 'SMffc358f9ff174c538368290a754fbfeb', NULL, 1, 0, '2026-12-29 23:23:55.537+00', NULL, NULL, false, NULL, '2027-01-11 15:00:00+00'),
	('5346c97f-4ab1-493b-b934-cc97b11cfd48', 26, 'eec86fc6-aec2-4cf8-824b-3277e611b2db', true, 'sms', 'remind me to pay rent on the 30th of every month', 'answered', '2027-01-11 15:00:00+00', 0, NULL, 'add_task', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL, NULL, false, 25, NULL),
	('4378383f-32c0-43e4-8a54-50dec61b042c', 27, 'eec86fc6-aec2-4cf8-824b-3277e611b2db', false, 'sms', 'On the board: pay rent, every month on the 30th. The first reminder comes with your check-in on Sat Jan 30 at 8:40 AM.', 'delivered', '2027-01-11 15:00:00+00', NULL, NULL, NULL, 'reply', 'reply', '{"ask": null, "listed": [], "taskIds": ["89d4624a-945e-40c9-8dd3-eb66d58dbff5"]}', NULL, NULL, '2027-01-11 15:00:00+00', NULL, 'SM6d0a86b3415949b2a86d2f824ce6d47b', NULL, 1, 0, '2026-12-29 23:23:55.836+00', NULL, NULL, false, NULL, '2027-01-11 15:00:00+00'),
	('09ae44a2-6ed8-4182-8855-d090d93a41bf', 28, 'eec86fc6-aec2-4cf8-824b-3277e611b2db', true, 'sms', 'I need to buy stamps', 'answered', '2027-01-11 15:00:00+00', 0, NULL, 'add_task', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL, NULL, false, 27, NULL),
	('b84feba1-0826-4d49-8107-e8ed29a1920e', 29, 'eec86fc6-aec2-4cf8-824b-3277e611b2db', false, 'sms', 'Locked in: buy stamps. When should I remind you?', 'delivered', '2027-01-11 15:00:00+00', NULL, NULL, NULL, 'reply', 'reply', '{"ask": "time", "listed": [], "taskIds": ["80b5ce39-e49b-4c8e-8ad9-7cbf0495f7bb"]}', NULL, NULL, '2027-01-11 15:00:00+00', NULL, 'SMeaea74a45d3e45d2a183b150b124ca0d', NULL, 1, 0, '2026-12-29 23:23:56.02+00', NULL, NULL, false, NULL, '2027-01-11 15:00:00+00'),
	('30cac6f0-5c78-4980-9344-4ab623d0a434', 30, 'eec86fc6-aec2-4cf8-824b-3277e611b2db', true, 'sms', 'I need to return the library book', 'answered', '2027-01-11 15:00:00+00', 0, NULL, 'add_task', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL, NULL, false, 29, NULL),
	('43a98148-ef8f-4eb4-95a7-d5368707bb7f', 31, 'eec86fc6-aec2-4cf8-824b-3277e611b2db', false, 'sms', 'Got it: return the library book. What time should I remind you?', 'delivered', '2027-01-11 15:00:00+00', NULL, NULL, NULL, 'reply', 'reply', '{"ask": "time", "listed": [], "taskIds": ["00d900c5-f557-41eb-97cb-34bb8ab77a3f"]}', NULL, NULL, '2027-01-11 15:00:00+00', NULL, 'SMf5caa416e8be45ebba7ff4bf65ef226a', NULL, 1, 0, '2026-12-29 23:23:56.16+00', NULL, NULL, false, NULL, '2027-01-11 15:00:00+00'),
	('55a8e903-6141-4916-938a-f4d754905384', 32, 'eec86fc6-aec2-4cf8-824b-3277e611b2db', true, 'sms', 'I need to clean the garage', 'answered', '2027-01-11 15:00:00+00', 0, NULL, 'add_task', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL, NULL, false, 31, NULL),
	('de28a30b-7229-40ae-bb4b-ec351d0db670', 33, 'eec86fc6-aec2-4cf8-824b-3277e611b2db', false, 'sms', 'On the board: clean the garage. When do you want a reminder?', 'delivered', '2027-01-11 15:00:00+00', NULL, NULL, NULL, 'reply', 'reply', '{"ask": "time", "listed": [], "taskIds": ["887505e8-5947-4cde-bec7-5a52734bf0ad"]}', NULL, NULL, '2027-01-11 15:00:00+00', NULL, 'SMeca202163c2c4b34bc639b6c1c65ccbe', NULL, 1, 0, '2026-12-29 23:23:56.295+00', NULL, NULL, false, NULL, '2027-01-11 15:00:00+00'),
	('ead37571-43af-4180-ad3f-5a7fe21c8a90', 34, 'eec86fc6-aec2-4cf8-824b-3277e611b2db', true, 'sms', 'returned the library book', 'answered', '2027-01-11 15:00:00+00', 0, NULL, 'report', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL, NULL, false, 33, NULL),
	('3ab26ead-091c-45cd-b98f-31e5656e9ba9', 35, 'eec86fc6-aec2-4cf8-824b-3277e611b2db', false, 'sms', 'Off the board: return the library book. Well done.', 'delivered', '2027-01-11 15:00:00+00', NULL, NULL, NULL, 'reply', 'reply', '{"ask": null, "listed": [], "taskIds": ["00d900c5-f557-41eb-97cb-34bb8ab77a3f"]}', NULL, NULL, '2027-01-11 15:00:00+00', NULL, 'SM40bcca7bcd1b456d9cb5a2fe3ea4634b', NULL, 1, 0, '2026-12-29 23:23:56.438+00', NULL, NULL, false, NULL, '2027-01-11 15:00:00+00'),
	('91fb7c54-9ad3-4e4b-9eb9-8abd2ae28728', 36, 'eec86fc6-aec2-4cf8-824b-3277e611b2db', true, 'sms', 'drop the garage one', 'answered', '2027-01-11 15:00:00+00', 0, NULL, 'delete_task', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL, NULL, false, 35, NULL),
	('8841aa80-9bc1-4703-8d1d-c958c3d4e68d', 37, 'eec86fc6-aec2-4cf8-824b-3277e611b2db', false, 'sms', 'Dropped: clean the garage. Say "undo" if you want it back.', 'delivered', '2027-01-11 15:00:00+00', NULL, NULL, NULL, 'reply', 'reply', '{"ask": null, "listed": [], "taskIds": []}', NULL, NULL, '2027-01-11 15:00:00+00', NULL, 'SM1c2f9725ba9547058b6f26471c799554', NULL, 1, 0, '2026-12-29 23:23:56.621+00', NULL, NULL, false, NULL, '2027-01-11 15:00:00+00'),
	('393da43a-1438-4d52-bd89-db8aa1346381', 38, 'eec86fc6-aec2-4cf8-824b-3277e611b2db', true, 'sms', 'note: the café''s Wi-Fi is "guest"; ask Noël 🎉', 'answered', '2027-01-11 15:00:00+00', 0, NULL, 'add_note', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL, NULL, false, 37, NULL),
	('ae3f7f93-7192-4e64-84e5-3b6f10db1ce5', 39, 'eec86fc6-aec2-4cf8-824b-3277e611b2db', false, 'sms', 'Saved to your notes.', 'delivered', '2027-01-11 15:00:00+00', NULL, NULL, NULL, 'reply', 'reply', NULL, NULL, NULL, '2027-01-11 15:00:00+00', NULL, 'SM7eace4b33e5b4ce09bea9b6240f194a0', NULL, 1, 0, '2026-12-29 23:23:56.817+00', NULL, NULL, false, NULL, '2027-01-11 15:00:00+00'),
	('312f35cd-8197-48a2-912f-6361a4bf4275', 40, 'eec86fc6-aec2-4cf8-824b-3277e611b2db', true, 'sms', 'no check-ins on weekends', 'answered', '2027-01-11 15:00:00+00', 0, NULL, 'set_days_off', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL, NULL, false, 39, NULL),
	('4f0904a7-df4c-43db-9c7f-cd48cb871b57', 41, 'eec86fc6-aec2-4cf8-824b-3277e611b2db', false, 'sms', 'Okay, no check-ins on Saturday and Sunday. Reminders you ask for still come.', 'delivered', '2027-01-11 15:00:00+00', NULL, NULL, NULL, 'reply', 'reply', '{"ask": null, "listed": [], "taskIds": []}', NULL, NULL, '2027-01-11 15:00:00+00', NULL, 'SMe669d57c17b843f6aba7b3b3130f2b35', NULL, 1, 0, '2026-12-29 23:23:57.01+00', NULL, NULL, false, NULL, '2027-01-11 15:00:00+00'),
	('ebbf56ce-61cd-4765-952a-e9f29aa3dca1', 42, 'eec86fc6-aec2-4cf8-824b-3277e611b2db', true, 'sms', 'ugh my brain is soup today', 'answered', '2027-01-11 15:00:00+00', 0, NULL, 'model', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, 0, NULL, NULL, NULL, false, 41, NULL),
	('cb13266b-5c3f-4583-b43a-4d5ac5db865c', 43, 'eec86fc6-aec2-4cf8-824b-3277e611b2db', false, 'sms', 'I''ll remember: works nights.', 'delivered', '2027-01-11 15:00:00+00', NULL, NULL, NULL, 'reply', 'reply', NULL, NULL, NULL, '2027-01-11 15:00:00+00', NULL, 'SM5471451404fe41cf83b53230ffb37296', NULL, 1, 0, '2026-12-29 23:23:57.684+00', NULL, NULL, false, NULL, '2027-01-11 15:00:00+00'),
	('9895cc77-113d-4ecf-9183-28f352caaf0a', 45, 'eec86fc6-aec2-4cf8-824b-3277e611b2db', true, 'sms', 'took my meds', 'answered', '2027-01-11 16:05:00+00', 0, NULL, 'report', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL, NULL, false, 44, NULL),
	('ffe75c08-0237-4ce1-85a6-3441fea42459', 46, 'eec86fc6-aec2-4cf8-824b-3277e611b2db', false, 'sms', 'Off the board: take my meds. Nicely done. The next one comes Tue Jan 12 at 8:00 AM.', 'delivered', '2027-01-11 16:05:00+00', NULL, NULL, NULL, 'reply', 'reply', '{"ask": null, "listed": [], "taskIds": ["5eef44e3-a083-49b4-81e7-669c2c8ff85c"]}', NULL, NULL, '2027-01-11 16:05:00+00', NULL, 'SMb720ae48d43d4025ad91c15716912a2e', NULL, 1, 0, '2026-12-29 23:23:58.201+00', NULL, NULL, false, NULL, '2027-01-11 16:05:00+00'),
	('0b00b445-1fb9-4a3c-be4f-9213441f298c', 47, '1d28ad07-1fba-4264-b21d-c43b759cc136', true, 'sms', 'send my weekly recap to #goals', 'answered', '2027-01-11 16:05:00+00', 0, NULL, 'offer_recap_sharing', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, 0, NULL, NULL, NULL, false, 2, NULL),
	('a75c42d3-2556-4339-a92d-ce05214fd8ed', 50, '1d28ad07-1fba-4264-b21d-c43b759cc136', false, 'sms', 'Done. Your recap goes to #goals with each Sunday''s review. To end it, text "turn off recap sharing".', 'delivered', '2027-01-11 16:05:00+00', NULL, NULL, NULL, 'reply', 'reply', '{"ask": null, "listed": [], "taskIds": []}', NULL, NULL, '2027-01-11 16:05:00+00', NULL, 'SM7eecc6531ff545ffaa583f36fd6906af', NULL, 1, 0, '2026-12-29 23:23:59.065+00', NULL, NULL, true, NULL, '2027-01-11 16:05:00+00'),
	('49c9b87c-f8b2-4fbc-83ff-30603dcd28e4', 51, '6a47f8e2-8c7d-43e0-bc2a-cd8c11cc5190', true, 'sms', 'remind me to stretch tomorrow at 11am', 'answered', '2027-01-11 16:05:00+00', 0, NULL, 'add_task', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL, NULL, false, 8, NULL),
	('e8dd7058-01b0-4eda-9baa-468508fd621f', 52, '6a47f8e2-8c7d-43e0-bc2a-cd8c11cc5190', false, 'sms', 'Saved: stretch, Tue Jan 12 at 11:00 AM.', 'delivered', '2027-01-11 16:05:00+00', NULL, NULL, NULL, 'reply', 'reply', '{"ask": null, "listed": [], "taskIds": ["d26647a2-b261-45c5-a49d-0e3ff27fbc66"]}', NULL, NULL, '2027-01-11 16:05:00+00', NULL, 'SM54a9f7d85d83410b9e094e43886547c5', NULL, 1, 0, '2026-12-29 23:23:59.215+00', NULL, NULL, false, NULL, '2027-01-11 16:05:00+00'),
	('10d2469c-e993-485e-b973-330e91dbc9f7', 53, '6a47f8e2-8c7d-43e0-bc2a-cd8c11cc5190', true, 'sms', 'STOP', 'answered', '2027-01-11 16:05:00+00', 0, 'opted_out', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL, NULL, false, 52, NULL),
	('3161bac3-0654-4ccc-8857-84dca2b192da', 60, 'a3fd9ae1-8b2a-4185-a252-8f07b639bf1a', false, 'sms', '', 'skipped', '2027-01-12 17:00:00+00', NULL, NULL, NULL, 'checkin', 'nudge', NULL, 'checkin:2027-01-11:plan', 'too_late', '2027-01-11 16:31:00+00', NULL, NULL, NULL, 0, 0, NULL, NULL, NULL, false, NULL, NULL),
	('180b9d82-a9cb-4fee-b7c8-53dce7f86a26', 44, 'eec86fc6-aec2-4cf8-824b-3277e611b2db', false, 'sms', 'Time to do this: take my meds. A yes when it''s done will check it off.', 'delivered', '2027-01-11 16:00:00+00', NULL, NULL, NULL, 'reminder', 'reminder', '{"ask": "done", "listed": ["5eef44e3-a083-49b4-81e7-669c2c8ff85c"], "taskIds": ["5eef44e3-a083-49b4-81e7-669c2c8ff85c"]}', NULL, NULL, '2027-01-11 16:00:00+00', NULL, 'SM601eb225b7054c3db125c08c26183c55', NULL, 1, 0, '2026-12-29 23:23:58.037+00', NULL, NULL, false, NULL, NULL),
	('2b20adf6-4f1d-471b-bb33-5f575396b012', 49, '1d28ad07-1fba-4264-b21d-c43b759cc136', true, 'sms', 'yes', 'answered', '2027-01-11 16:05:00+00', 0, NULL, 'start_recap_sharing', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, 0, NULL, NULL, NULL, false, 48, NULL),
	('13026d5d-f763-4ac0-a2a6-68a1a9657fbb', 48, '1d28ad07-1fba-4264-b21d-c43b759cc136', false, 'sms', 'With each Sunday''s review, I''d post this to #goals on Slack, as you (12125550101 at example.com), without asking again. It has counts only, and no task names. So far this week:

My week: 0 things done, 0 repeats missed, 2 tasks still open.

Reply YES to start, or "with titles" to see it that way.', 'delivered', '2027-01-11 16:05:00+00', NULL, NULL, NULL, 'reply', 'reply', '{"ask": "errand", "listed": [], "pending": {"recapOffer": {"to": {"id": "C7559269070", "label": "#goals", "handle": "#goals", "account": "12125550101 at example.com", "accountId": "T6883508821 U6883508821"}, "withTitles": false}}, "taskIds": []}', NULL, NULL, '2027-01-11 16:05:00+00', NULL, 'SMf4c01a4eba4e447b875a32d5b739c0c9', NULL, 1, 0, '2026-12-29 23:23:58.789+00', NULL, NULL, true, NULL, '2027-01-11 16:05:00+00'),
	('2bad00f8-2dd6-4b8c-8484-f7ac7745dcd6', 123, '94a64731-02e7-4957-948d-8b872e247642', true, 'sms', 'move it to 6pm', 'answered', '2027-01-12 17:55:00+00', 0, NULL, 'reschedule_task', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL, NULL, false, 122, NULL),
	('683dae48-268c-4ae2-91e2-ebaad0530eb8', 124, '94a64731-02e7-4957-948d-8b872e247642', false, 'sms', 'Updated: post the lease, Tue Jan 12 at 6:00 PM.', 'delivered', '2027-01-12 17:55:00+00', NULL, NULL, NULL, 'reply', 'reply', '{"ask": null, "listed": [], "taskIds": ["b2470148-a0d0-46f3-b903-fc232184546b"]}', NULL, NULL, '2027-01-12 17:55:00+00', NULL, 'SM40cb3e92c4b348aaa29ba8e12bfc901f', NULL, 1, 0, '2026-12-29 23:24:02.481+00', NULL, NULL, false, NULL, '2027-01-12 17:55:00+00'),
	('e633034f-7153-4411-828a-a17893982e36', 125, 'a0906f27-bc8f-4b46-97e6-04551a3ec651', true, 'sms', 'to do:
buy vitamin a
buy vitamin b
buy vitamin c
buy vitamin d
buy vitamin e
buy vitamin f', 'answered', '2027-01-12 17:55:00+00', 0, NULL, 'add_task', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL, NULL, false, 103, NULL),
	('5c80def2-4f93-48d6-b0d7-669138a7db98', 126, 'a0906f27-bc8f-4b46-97e6-04551a3ec651', false, 'sms', 'Saved:
1. buy vitamin a
2. buy vitamin b
3. buy vitamin c
4. buy vitamin d
5. buy vitamin e
6. buy vitamin f
When should I remind you?', 'delivered', '2027-01-12 17:55:00+00', NULL, NULL, NULL, 'reply', 'reply', '{"ask": "time", "listed": ["11ea7d7b-2108-4534-9b99-e913e7db9311", "f3a26be9-9bb8-474a-84ac-4a8e79f0b3b3", "cfa3cf06-fc88-4650-88c4-97d45ef91aa6", "02408a80-9bda-4fcb-ba7b-c6203b1b6c48", "be78137b-20f1-4caa-aa4c-d24ee02cd2ff", "9b9b2497-ca8f-4998-867f-e414cbb038f7"], "taskIds": ["11ea7d7b-2108-4534-9b99-e913e7db9311", "f3a26be9-9bb8-474a-84ac-4a8e79f0b3b3", "cfa3cf06-fc88-4650-88c4-97d45ef91aa6", "02408a80-9bda-4fcb-ba7b-c6203b1b6c48", "be78137b-20f1-4caa-aa4c-d24ee02cd2ff", "9b9b2497-ca8f-4998-867f-e414cbb038f7"]}', NULL, NULL, '2027-01-12 17:55:00+00', NULL, 'SM7208a2d92e5f4552886cd37100a8cf92', NULL, 1, 0, '2026-12-29 23:24:02.641+00', NULL, NULL, false, NULL, '2027-01-12 17:55:00+00'),
	('fad34739-ae3c-4c56-b796-939452202b60', 127, 'a0906f27-bc8f-4b46-97e6-04551a3ec651', true, 'sms', 'ugh my brain is soup today', 'answered', '2027-01-12 17:55:00+00', 0, NULL, 'model', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, 0, NULL, NULL, NULL, false, 126, NULL),
	('161528ef-2ce4-469f-8846-955575dffe7e', 128, 'a0906f27-bc8f-4b46-97e6-04551a3ec651', false, 'sms', 'Should I drop "buy vitamin a, buy vitamin b, buy vitamin c, buy vitamin d, buy vitamin e +1 more"?', 'delivered', '2027-01-12 17:55:00+00', NULL, NULL, NULL, 'reply', 'reply', '{"ask": "confirm", "listed": [], "pending": {"confirmed": {"action": "drop_tasks", "taskIds": ["11ea7d7b-2108-4534-9b99-e913e7db9311", "f3a26be9-9bb8-474a-84ac-4a8e79f0b3b3", "cfa3cf06-fc88-4650-88c4-97d45ef91aa6", "02408a80-9bda-4fcb-ba7b-c6203b1b6c48", "be78137b-20f1-4caa-aa4c-d24ee02cd2ff", "9b9b2497-ca8f-4998-867f-e414cbb038f7"]}}, "taskIds": []}', NULL, NULL, '2027-01-12 17:55:00+00', NULL, 'SMf073e56eb8cd439d9226b941b3940962', NULL, 1, 0, '2026-12-29 23:24:02.837+00', NULL, NULL, false, NULL, '2027-01-12 17:55:00+00'),
	('efe738d3-af0b-4f82-bb6e-cbe17fb8c18b', 55, 'e9e15ccc-c6f5-4a6e-bf29-a5f923e580b8', false, 'sms', 'Saved: move the car, Tue Jan 12 at 10:05 AM.', 'delivered', '2027-01-11 16:05:00+00', NULL, NULL, NULL, 'reply', 'reply', '{"ask": null, "listed": [], "taskIds": ["bee31f0e-9ab2-4b9a-a6de-7694d22e1d4b"]}', NULL, NULL, '2027-01-11 16:05:00+00', NULL, 'SM937ed753f8754caf90c4e34b02d39fea', NULL, 1, 0, '2026-12-29 23:23:59.42+00', NULL, NULL, false, NULL, '2027-01-11 16:05:00+00'),
	('2899358a-4712-4f4e-b3a8-64b6c9bbea34', 56, 'fafc368f-ae7a-4ccd-b919-fbf422e76e22', true, 'sms', 'remind me to mop tomorrow at 9:48am', 'answered', '2027-01-11 16:05:00+00', 0, NULL, 'add_task', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL, NULL, false, 5, NULL),
	('8ebc4f87-452a-42c7-b6af-5b40aade95bd', 57, 'fafc368f-ae7a-4ccd-b919-fbf422e76e22', false, 'sms', 'Added: mop, Tue Jan 12 at 9:48 AM.', 'delivered', '2027-01-11 16:05:00+00', NULL, NULL, NULL, 'reply', 'reply', '{"ask": null, "listed": [], "taskIds": ["b31a2563-6ab3-4fd0-90e0-eb02152e2360"]}', NULL, NULL, '2027-01-11 16:05:00+00', NULL, 'SMf5eb8dd618c34e088b80c57eb702103c', NULL, 1, 0, '2026-12-29 23:23:59.669+00', NULL, NULL, false, NULL, '2027-01-11 16:05:00+00'),
	('07df0ec8-fe5a-488c-b304-cf2369ab7dd3', 99, 'a3fd9ae1-8b2a-4185-a252-8f07b639bf1a', false, 'sms', 'Good morning. Nothing is pending. What matters most today?', 'delivered', '2027-01-12 17:00:00+00', NULL, NULL, NULL, 'checkin', 'nudge', '{"ask": "pick", "listed": [], "taskIds": []}', 'checkin:2027-01-12:plan', NULL, '2027-01-12 16:31:00+00', NULL, 'SMe70d3c48e35446f589ea471fb662ccf4', NULL, 1, 0, '2026-12-29 23:24:00.681+00', NULL, NULL, false, NULL, NULL),
	('f81b75d2-e11e-4a11-afa7-a1482d46a268', 58, 'fafc368f-ae7a-4ccd-b919-fbf422e76e22', true, 'sms', 'remind me to call Al tomorrow at 9:54am', 'answered', '2027-01-11 16:05:00+00', 0, NULL, 'add_task', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL, NULL, false, 57, NULL),
	('b80da529-acc2-43ec-a8cd-5871d14983b2', 59, 'fafc368f-ae7a-4ccd-b919-fbf422e76e22', false, 'sms', 'Saved: call Al, Tue Jan 12 at 9:54 AM.', 'delivered', '2027-01-11 16:05:00+00', NULL, NULL, NULL, 'reply', 'reply', '{"ask": null, "listed": [], "taskIds": ["e578e733-0776-4da7-b7e5-739cbd4aaf59"]}', NULL, NULL, '2027-01-11 16:05:00+00', NULL, 'SMc10c9effe95d40a19dacacd7fc57b6a2', NULL, 1, 0, '2026-12-29 23:23:59.87+00', NULL, NULL, false, NULL, '2027-01-11 16:05:00+00'),
	('210c8f8f-4cfd-4416-bd9f-c2e522ec0458', 61, '94a64731-02e7-4957-948d-8b872e247642', false, 'sms', '', 'skipped', '2027-01-12 17:00:00+00', NULL, NULL, NULL, 'checkin', 'nudge', NULL, 'checkin:2027-01-11:plan', 'too_late', '2027-01-11 16:34:00+00', NULL, NULL, NULL, 0, 0, NULL, NULL, NULL, false, NULL, NULL),
	('f06411dc-8699-4ca9-873c-1c1ab7d9aa04', 62, '6a47f8e2-8c7d-43e0-bc2a-cd8c11cc5190', false, 'sms', '', 'skipped', '2027-01-12 17:00:00+00', NULL, NULL, NULL, 'checkin', 'nudge', NULL, 'checkin:2027-01-11:plan', 'too_late', '2027-01-11 16:35:00+00', NULL, NULL, NULL, 0, 0, NULL, NULL, NULL, false, NULL, NULL),
	('f85a7e84-5a01-467f-aa7a-8fb02add74a0', 63, 'e8997af5-e605-435e-994f-ea28c2746da7', false, 'sms', '', 'skipped', '2027-01-12 17:00:00+00', NULL, NULL, NULL, 'checkin', 'nudge', NULL, 'checkin:2027-01-11:plan', 'too_late', '2027-01-11 16:36:00+00', NULL, NULL, NULL, 0, 0, NULL, NULL, NULL, false, NULL, NULL),
	('abe928dd-7f23-4a08-a70d-9475469d2b98', 64, 'a0906f27-bc8f-4b46-97e6-04551a3ec651', false, 'sms', '', 'skipped', '2027-01-12 17:00:00+00', NULL, NULL, NULL, 'checkin', 'nudge', NULL, 'checkin:2027-01-11:plan', 'too_late', '2027-01-11 16:36:00+00', NULL, NULL, NULL, 0, 0, NULL, NULL, NULL, false, NULL, NULL),
	('63b1f893-82eb-4011-bd31-2fd99cde805e', 65, 'fafc368f-ae7a-4ccd-b919-fbf422e76e22', false, 'sms', '', 'skipped', '2027-01-12 17:00:00+00', NULL, NULL, NULL, 'checkin', 'nudge', NULL, 'checkin:2027-01-11:plan', 'too_late', '2027-01-11 16:37:00+00', NULL, NULL, NULL, 0, 0, NULL, NULL, NULL, false, NULL, NULL),
	('05988c10-853f-451a-977f-caaf2a5e5d8d', 66, '71eae275-7535-4992-b3bc-19948e03b067', false, 'sms', '', 'skipped', '2027-01-12 17:00:00+00', NULL, NULL, NULL, 'checkin', 'nudge', NULL, 'checkin:2027-01-11:plan', 'too_late', '2027-01-11 16:38:00+00', NULL, NULL, NULL, 0, 0, NULL, NULL, NULL, false, NULL, NULL),
	('4d7913a3-dcbc-45a4-97c8-14214cb93474', 67, '5a5708e3-59b2-4ce9-bc34-70b5864a0308', false, 'sms', '', 'skipped', '2027-01-12 17:00:00+00', NULL, NULL, NULL, 'checkin', 'nudge', NULL, 'checkin:2027-01-11:plan', 'too_late', '2027-01-11 16:38:00+00', NULL, NULL, NULL, 0, 0, NULL, NULL, NULL, false, NULL, NULL),
	('89c132e2-1670-4de8-bc45-419decbda4ad', 68, 'bfd8252b-dfef-48c6-9a63-8983725e9baf', false, 'sms', '', 'skipped', '2027-01-12 17:00:00+00', NULL, NULL, NULL, 'checkin', 'nudge', NULL, 'checkin:2027-01-11:plan', 'too_late', '2027-01-11 16:40:00+00', NULL, NULL, NULL, 0, 0, NULL, NULL, NULL, false, NULL, NULL),
	('db825e2b-e387-42a0-81f3-7eefe6e72daf', 69, 'e9e15ccc-c6f5-4a6e-bf29-a5f923e580b8', false, 'sms', '', 'skipped', '2027-01-12 17:00:00+00', NULL, NULL, NULL, 'checkin', 'nudge', NULL, 'checkin:2027-01-11:plan', 'too_late', '2027-01-11 16:40:00+00', NULL, NULL, NULL, 0, 0, NULL, NULL, NULL, false, NULL, NULL),
	('764db9ff-273d-4584-a5cc-6ecbf269285e', 70, '0a92f337-ed16-43a1-8919-91d9c9cf18d5', false, 'sms', '', 'skipped', '2027-01-12 17:00:00+00', NULL, NULL, NULL, 'checkin', 'nudge', NULL, 'checkin:2027-01-11:review', 'too_late', '2027-01-11 18:08:00+00', NULL, NULL, NULL, 0, 0, NULL, NULL, NULL, false, NULL, NULL),
	('571c91ad-5ead-4bfc-b1f5-2c19c55ce968', 71, '1d28ad07-1fba-4264-b21d-c43b759cc136', false, 'sms', '', 'skipped', '2027-01-12 17:00:00+00', NULL, NULL, NULL, 'checkin', 'nudge', NULL, 'checkin:2027-01-11:plan', 'too_late', '2027-01-11 16:39:00+00', NULL, NULL, NULL, 0, 0, NULL, NULL, NULL, false, NULL, NULL),
	('0e80350d-98e8-4e1a-82ee-cdb0da1f965f', 72, 'eec86fc6-aec2-4cf8-824b-3277e611b2db', false, 'sms', '', 'skipped', '2027-01-12 17:00:00+00', NULL, NULL, NULL, 'checkin', 'nudge', NULL, 'checkin:2027-01-11:plan', 'too_late', '2027-01-11 16:40:00+00', NULL, NULL, NULL, 0, 0, NULL, NULL, NULL, false, NULL, NULL),
	('28d1f22f-e88f-46f7-bb75-3691337f183a', 73, 'a3fd9ae1-8b2a-4185-a252-8f07b639bf1a', false, 'sms', '', 'skipped', '2027-01-12 17:00:00+00', NULL, NULL, NULL, 'checkin', 'nudge', NULL, 'checkin:2027-01-11:start', 'too_late', '2027-01-11 21:01:00+00', NULL, NULL, NULL, 0, 0, NULL, NULL, NULL, false, NULL, NULL),
	('079c481d-2cd6-444a-b601-3598a93313d8', 74, '94a64731-02e7-4957-948d-8b872e247642', false, 'sms', '', 'skipped', '2027-01-12 17:00:00+00', NULL, NULL, NULL, 'checkin', 'nudge', NULL, 'checkin:2027-01-11:start', 'too_late', '2027-01-11 21:04:00+00', NULL, NULL, NULL, 0, 0, NULL, NULL, NULL, false, NULL, NULL),
	('08ab0cc1-2101-46eb-8eb9-759e633907d2', 75, '6a47f8e2-8c7d-43e0-bc2a-cd8c11cc5190', false, 'sms', '', 'skipped', '2027-01-12 17:00:00+00', NULL, NULL, NULL, 'checkin', 'nudge', NULL, 'checkin:2027-01-11:start', 'too_late', '2027-01-11 21:05:00+00', NULL, NULL, NULL, 0, 0, NULL, NULL, NULL, false, NULL, NULL),
	('df8ee01b-7e2e-42aa-8d72-7c45fcb4b520', 76, 'e8997af5-e605-435e-994f-ea28c2746da7', false, 'sms', '', 'skipped', '2027-01-12 17:00:00+00', NULL, NULL, NULL, 'checkin', 'nudge', NULL, 'checkin:2027-01-11:start', 'too_late', '2027-01-11 21:06:00+00', NULL, NULL, NULL, 0, 0, NULL, NULL, NULL, false, NULL, NULL),
	('f44bcc1a-3678-4b02-b1bc-6e3ec2a03290', 77, 'a0906f27-bc8f-4b46-97e6-04551a3ec651', false, 'sms', '', 'skipped', '2027-01-12 17:00:00+00', NULL, NULL, NULL, 'checkin', 'nudge', NULL, 'checkin:2027-01-11:start', 'too_late', '2027-01-11 21:06:00+00', NULL, NULL, NULL, 0, 0, NULL, NULL, NULL, false, NULL, NULL),
	('3abe9122-da3b-4de1-8ba6-14241c728e45', 78, 'fafc368f-ae7a-4ccd-b919-fbf422e76e22', false, 'sms', '', 'skipped', '2027-01-12 17:00:00+00', NULL, NULL, NULL, 'checkin', 'nudge', NULL, 'checkin:2027-01-11:start', 'too_late', '2027-01-11 21:07:00+00', NULL, NULL, NULL, 0, 0, NULL, NULL, NULL, false, NULL, NULL),
	('1ee92e59-41cb-423b-b131-0a8e7d492a63', 79, '71eae275-7535-4992-b3bc-19948e03b067', false, 'sms', '', 'skipped', '2027-01-12 17:00:00+00', NULL, NULL, NULL, 'checkin', 'nudge', NULL, 'checkin:2027-01-11:start', 'too_late', '2027-01-11 21:08:00+00', NULL, NULL, NULL, 0, 0, NULL, NULL, NULL, false, NULL, NULL),
	('29670684-b47a-43cb-9da8-42c616d239c8', 80, '5a5708e3-59b2-4ce9-bc34-70b5864a0308', false, 'sms', '', 'skipped', '2027-01-12 17:00:00+00', NULL, NULL, NULL, 'checkin', 'nudge', NULL, 'checkin:2027-01-11:start', 'too_late', '2027-01-11 21:08:00+00', NULL, NULL, NULL, 0, 0, NULL, NULL, NULL, false, NULL, NULL),
	('5d0b51de-158b-4c87-b05e-547b55186228', 81, 'bfd8252b-dfef-48c6-9a63-8983725e9baf', false, 'sms', '', 'skipped', '2027-01-12 17:00:00+00', NULL, NULL, NULL, 'checkin', 'nudge', NULL, 'checkin:2027-01-11:start', 'too_late', '2027-01-11 21:10:00+00', NULL, NULL, NULL, 0, 0, NULL, NULL, NULL, false, NULL, NULL),
	('f1ae3653-f4dd-457d-b9ce-64906e52779d', 82, 'e9e15ccc-c6f5-4a6e-bf29-a5f923e580b8', false, 'sms', '', 'skipped', '2027-01-12 17:00:00+00', NULL, NULL, NULL, 'checkin', 'nudge', NULL, 'checkin:2027-01-11:start', 'too_late', '2027-01-11 21:10:00+00', NULL, NULL, NULL, 0, 0, NULL, NULL, NULL, false, NULL, NULL),
	('d1609885-abe9-45f5-8d9a-4a6357540309', 83, '0a92f337-ed16-43a1-8919-91d9c9cf18d5', false, 'sms', '', 'skipped', '2027-01-12 17:00:00+00', NULL, NULL, NULL, 'checkin', 'nudge', NULL, 'checkin:2027-01-12:plan', 'too_late', '2027-01-12 08:38:00+00', NULL, NULL, NULL, 0, 0, NULL, NULL, NULL, false, NULL, NULL),
	('0791ae4b-c5cd-40f2-ad7c-cbeef861490b', 84, '1d28ad07-1fba-4264-b21d-c43b759cc136', false, 'sms', '', 'skipped', '2027-01-12 17:00:00+00', NULL, NULL, NULL, 'checkin', 'nudge', NULL, 'checkin:2027-01-11:start', 'too_late', '2027-01-11 21:09:00+00', NULL, NULL, NULL, 0, 0, NULL, NULL, NULL, false, NULL, NULL),
	('5dd8d395-df62-4f48-a06c-7d5ff9e26ef1', 85, 'eec86fc6-aec2-4cf8-824b-3277e611b2db', false, 'sms', '', 'skipped', '2027-01-12 17:00:00+00', NULL, NULL, NULL, 'checkin', 'nudge', NULL, 'checkin:2027-01-11:start', 'too_late', '2027-01-11 21:10:00+00', NULL, NULL, NULL, 0, 0, NULL, NULL, NULL, false, NULL, NULL),
	('80deeff5-24db-445a-a953-9b1a088de5fc', 86, 'a3fd9ae1-8b2a-4185-a252-8f07b639bf1a', false, 'sms', '', 'skipped', '2027-01-12 17:00:00+00', NULL, NULL, NULL, 'checkin', 'nudge', NULL, 'checkin:2027-01-11:review', 'too_late', '2027-01-12 02:01:00+00', NULL, NULL, NULL, 0, 0, NULL, NULL, NULL, false, NULL, NULL),
	('d0c88e4f-ed6b-4936-9e19-1ce58bd3a598', 87, '94a64731-02e7-4957-948d-8b872e247642', false, 'sms', '', 'skipped', '2027-01-12 17:00:00+00', NULL, NULL, NULL, 'checkin', 'nudge', NULL, 'checkin:2027-01-11:review', 'too_late', '2027-01-12 02:04:00+00', NULL, NULL, NULL, 0, 0, NULL, NULL, NULL, false, NULL, NULL),
	('bff30393-2141-4a9c-9b6b-3931dd45b667', 88, '6a47f8e2-8c7d-43e0-bc2a-cd8c11cc5190', false, 'sms', '', 'skipped', '2027-01-12 17:00:00+00', NULL, NULL, NULL, 'checkin', 'nudge', NULL, 'checkin:2027-01-11:review', 'too_late', '2027-01-12 02:05:00+00', NULL, NULL, NULL, 0, 0, NULL, NULL, NULL, false, NULL, NULL),
	('52aa0f16-1a0d-4556-ab7a-416fafc7ebc9', 89, 'e8997af5-e605-435e-994f-ea28c2746da7', false, 'sms', '', 'skipped', '2027-01-12 17:00:00+00', NULL, NULL, NULL, 'checkin', 'nudge', NULL, 'checkin:2027-01-11:review', 'too_late', '2027-01-12 02:06:00+00', NULL, NULL, NULL, 0, 0, NULL, NULL, NULL, false, NULL, NULL),
	('9ad282cf-b668-4d7c-a31b-be205f7f5e3c', 90, 'a0906f27-bc8f-4b46-97e6-04551a3ec651', false, 'sms', '', 'skipped', '2027-01-12 17:00:00+00', NULL, NULL, NULL, 'checkin', 'nudge', NULL, 'checkin:2027-01-11:review', 'too_late', '2027-01-12 02:06:00+00', NULL, NULL, NULL, 0, 0, NULL, NULL, NULL, false, NULL, NULL),
	('07098df3-a779-4582-8328-d53b746c1bb4', 91, 'fafc368f-ae7a-4ccd-b919-fbf422e76e22', false, 'sms', '', 'skipped', '2027-01-12 17:00:00+00', NULL, NULL, NULL, 'checkin', 'nudge', NULL, 'checkin:2027-01-11:review', 'too_late', '2027-01-12 02:07:00+00', NULL, NULL, NULL, 0, 0, NULL, NULL, NULL, false, NULL, NULL),
	('3f3836e7-11e4-4776-a3bd-f62945b3cc6e', 92, '71eae275-7535-4992-b3bc-19948e03b067', false, 'sms', '', 'skipped', '2027-01-12 17:00:00+00', NULL, NULL, NULL, 'checkin', 'nudge', NULL, 'checkin:2027-01-11:review', 'too_late', '2027-01-12 02:08:00+00', NULL, NULL, NULL, 0, 0, NULL, NULL, NULL, false, NULL, NULL),
	('d27afeba-3053-4f6d-bbe9-df9b2772026a', 93, '5a5708e3-59b2-4ce9-bc34-70b5864a0308', false, 'sms', '', 'skipped', '2027-01-12 17:00:00+00', NULL, NULL, NULL, 'checkin', 'nudge', NULL, 'checkin:2027-01-11:review', 'too_late', '2027-01-12 02:08:00+00', NULL, NULL, NULL, 0, 0, NULL, NULL, NULL, false, NULL, NULL),
	('8228e98d-a297-4d3b-8842-d0189ae94a4b', 94, 'bfd8252b-dfef-48c6-9a63-8983725e9baf', false, 'sms', '', 'skipped', '2027-01-12 17:00:00+00', NULL, NULL, NULL, 'checkin', 'nudge', NULL, 'checkin:2027-01-11:review', 'too_late', '2027-01-12 02:10:00+00', NULL, NULL, NULL, 0, 0, NULL, NULL, NULL, false, NULL, NULL),
	('b96e16f9-1c2d-4a2d-bce3-899754863b15', 95, 'e9e15ccc-c6f5-4a6e-bf29-a5f923e580b8', false, 'sms', '', 'skipped', '2027-01-12 17:00:00+00', NULL, NULL, NULL, 'checkin', 'nudge', NULL, 'checkin:2027-01-11:review', 'too_late', '2027-01-12 02:10:00+00', NULL, NULL, NULL, 0, 0, NULL, NULL, NULL, false, NULL, NULL),
	('7845729f-ccf2-46f3-a2bb-6d65c911f628', 96, '0a92f337-ed16-43a1-8919-91d9c9cf18d5', false, 'sms', '', 'skipped', '2027-01-12 17:00:00+00', NULL, NULL, NULL, 'checkin', 'nudge', NULL, 'checkin:2027-01-12:start', 'too_late', '2027-01-12 13:08:00+00', NULL, NULL, NULL, 0, 0, NULL, NULL, NULL, false, NULL, NULL),
	('57a175d9-8331-406e-9db1-080da002f1b6', 97, '1d28ad07-1fba-4264-b21d-c43b759cc136', false, 'sms', '', 'skipped', '2027-01-12 17:00:00+00', NULL, NULL, NULL, 'checkin', 'nudge', NULL, 'checkin:2027-01-11:review', 'too_late', '2027-01-12 02:09:00+00', NULL, NULL, NULL, 0, 0, NULL, NULL, NULL, false, NULL, NULL),
	('0c287a74-464f-4817-a2c0-93c5a707348a', 98, 'eec86fc6-aec2-4cf8-824b-3277e611b2db', false, 'sms', '', 'skipped', '2027-01-12 17:00:00+00', NULL, NULL, NULL, 'checkin', 'nudge', NULL, 'checkin:2027-01-11:review', 'too_late', '2027-01-12 02:10:00+00', NULL, NULL, NULL, 0, 0, NULL, NULL, NULL, false, NULL, NULL),
	('620ba373-9494-434f-84cc-a53d4cbc847e', 101, '6a47f8e2-8c7d-43e0-bc2a-cd8c11cc5190', false, 'sms', 'Good morning. Coming up: stretch (11:00 AM). What needs doing first?', 'web_only', '2027-01-12 17:00:00+00', NULL, NULL, NULL, 'checkin', 'nudge', '{"ask": "pick", "listed": ["d26647a2-b261-45c5-a49d-0e3ff27fbc66"], "taskIds": []}', 'checkin:2027-01-12:plan', 'opted_out', '2027-01-12 16:35:00+00', NULL, NULL, NULL, 0, 0, NULL, NULL, NULL, false, NULL, NULL),
	('98e989d6-d605-47b3-b1f9-b02ef5dec2b0', 102, 'e8997af5-e605-435e-994f-ea28c2746da7', false, 'sms', 'Hi, Sam. Your list is up to date. What''s the one thing today?', 'delivered', '2027-01-12 17:00:00+00', NULL, NULL, NULL, 'checkin', 'nudge', '{"ask": "pick", "listed": [], "taskIds": []}', 'checkin:2027-01-12:plan', NULL, '2027-01-12 16:36:00+00', NULL, 'SMbeb4388668ed41f982b36f0f8020f954', NULL, 1, 0, '2026-12-29 23:24:00.819+00', NULL, NULL, false, NULL, NULL),
	('4d4ce0d5-18b3-47e4-a9e7-d7b58cae4c08', 100, '94a64731-02e7-4957-948d-8b872e247642', false, 'sms', 'Hi, Sam. No tasks are due right now. What should go first?', 'delivered', '2027-01-12 17:00:00+00', NULL, NULL, NULL, 'checkin', 'nudge', '{"ask": "pick", "listed": [], "taskIds": []}', 'checkin:2027-01-12:plan', NULL, '2027-01-12 16:34:00+00', NULL, 'SM3e6efdd13ad045769ebe56539cc1be57', NULL, 1, 0, '2026-12-29 23:24:00.915+00', NULL, NULL, false, NULL, NULL),
	('1b6f4ac5-a863-43b2-8b4d-6682e8694dcc', 109, '1d28ad07-1fba-4264-b21d-c43b759cc136', false, 'sms', 'Morning. Nothing on your calendar today.
For today:
1. Book the venue (due tomorrow)
2. Send the invoice (due Thu Jan 14)
What matters most today?', 'delivered', '2027-01-12 17:00:00+00', NULL, NULL, NULL, 'checkin', 'nudge', '{"ask": "pick", "listed": ["396677ad-d13f-46f6-8d9d-282d30e827c2", "026a7f5d-9b02-4993-819e-4f5dd3d6ba36"], "taskIds": ["396677ad-d13f-46f6-8d9d-282d30e827c2", "026a7f5d-9b02-4993-819e-4f5dd3d6ba36"]}', 'checkin:2027-01-12:plan', NULL, '2027-01-12 16:39:00+00', NULL, 'SM9eb5f7b5451d4e2f96c5c593f376b7c3', NULL, 1, 0, '2026-12-29 23:24:00.244+00', NULL, NULL, true, NULL, NULL),
	('64edc285-ed55-412c-85da-e2e9ef22e961', 108, 'e9e15ccc-c6f5-4a6e-bf29-a5f923e580b8', false, 'sms', 'Morning. Already set: move the car (10:05 AM). What needs doing first?', 'delivered', '2027-01-12 17:00:00+00', NULL, NULL, NULL, 'checkin', 'nudge', '{"ask": "pick", "listed": ["bee31f0e-9ab2-4b9a-a6de-7694d22e1d4b"], "taskIds": []}', 'checkin:2027-01-12:plan', NULL, '2027-01-12 16:40:00+00', NULL, 'SMd1e833bfa93f468d9bf3db772d5d76b2', NULL, 1, 0, '2026-12-29 23:24:00.915+00', NULL, NULL, false, NULL, NULL),
	('21f524ea-2df8-4a1c-82df-600a0f626f24', 110, 'eec86fc6-aec2-4cf8-824b-3277e611b2db', false, 'sms', 'Sorry, I''m late with your reminders from yesterday at 6:00 PM on:
1. water the plants
2. take my meds
Text back once they''re done.', 'delivered', '2027-01-12 17:00:00+00', NULL, NULL, NULL, 'reminder', 'reminder', '{"ask": "done", "listed": ["709ff557-e2a9-4557-ac76-de6fdd8d1b4e", "5eef44e3-a083-49b4-81e7-669c2c8ff85c"], "taskIds": ["709ff557-e2a9-4557-ac76-de6fdd8d1b4e", "5eef44e3-a083-49b4-81e7-669c2c8ff85c"]}', NULL, NULL, '2027-01-12 02:00:00+00', NULL, 'SM296e88f6a65e4364b1a55bfe5b7cefff', NULL, 1, 0, '2026-12-29 23:24:00.351+00', NULL, NULL, false, NULL, NULL),
	('788e969b-fe27-4087-a19d-7d0b9f969659', 103, 'a0906f27-bc8f-4b46-97e6-04551a3ec651', false, 'sms', 'Good morning. Your list is up to date. What''s the one thing today?', 'delivered', '2027-01-12 17:00:00+00', NULL, NULL, NULL, 'checkin', 'nudge', '{"ask": "pick", "listed": [], "taskIds": []}', 'checkin:2027-01-12:plan', NULL, '2027-01-12 16:36:00+00', NULL, 'SMce860f1b14744982afab9294d3700b74', NULL, 1, 0, '2026-12-29 23:24:00.757+00', NULL, NULL, false, NULL, NULL),
	('4a9c30c6-56c3-4278-bb76-baab2766acbe', 105, '71eae275-7535-4992-b3bc-19948e03b067', false, 'sms', 'Hi, Sam. No tasks are waiting. What should go first?', 'delivered', '2027-01-12 17:00:00+00', NULL, NULL, NULL, 'checkin', 'nudge', '{"ask": "pick", "listed": [], "taskIds": []}', 'checkin:2027-01-12:plan', NULL, '2027-01-12 16:38:00+00', NULL, 'SMdf420b0e89df429392c2a352658d35f8', NULL, 1, 0, '2026-12-29 23:24:00.573+00', NULL, NULL, false, NULL, NULL),
	('ed977de1-12fc-413d-96a3-b29c70b6b43e', 104, 'fafc368f-ae7a-4ccd-b919-fbf422e76e22', false, 'sms', 'Morning. Already set: mop (9:48 AM), call Al (9:54 AM). What should I put at the top?', 'delivered', '2027-01-12 17:00:00+00', NULL, NULL, NULL, 'checkin', 'nudge', '{"ask": "pick", "listed": ["b31a2563-6ab3-4fd0-90e0-eb02152e2360", "e578e733-0776-4da7-b7e5-739cbd4aaf59"], "taskIds": []}', 'checkin:2027-01-12:plan', NULL, '2027-01-12 16:37:00+00', NULL, 'SM61af1295140b447d8d726b48c283f592', NULL, 1, 0, '2026-12-29 23:24:00.628+00', NULL, NULL, false, NULL, NULL),
	('81917dc7-ba0d-46e0-99e9-b1b1baf2bb7c', 106, '5a5708e3-59b2-4ce9-bc34-70b5864a0308', false, 'sms', 'Good morning. Nothing is pending. What needs doing first?', 'delivered', '2027-01-12 17:00:00+00', NULL, NULL, NULL, 'checkin', 'nudge', '{"ask": "pick", "listed": [], "taskIds": []}', 'checkin:2027-01-12:plan', NULL, '2027-01-12 16:38:00+00', NULL, 'SMc616e3a2d8904ead938029732f5625a7', NULL, 1, 0, '2026-12-29 23:24:00.681+00', NULL, NULL, false, NULL, NULL),
	('ba2a96a8-c260-4a70-bd91-16df04b1bef4', 111, 'eec86fc6-aec2-4cf8-824b-3277e611b2db', false, 'sms', 'Morning. Here''s the work:
1. File the taxes (due Mon Jan 18)
2. buy stamps
Coming up: call the dentist (3:00 PM). What''s the one thing today?', 'delivered', '2027-01-12 17:00:00+00', NULL, NULL, NULL, 'checkin', 'nudge', '{"ask": "pick", "listed": ["c878788c-b2fe-49cd-962d-8650cb1e0edd", "80b5ce39-e49b-4c8e-8ad9-7cbf0495f7bb", "86431d40-7b20-4a65-aafd-a7c7ffe1e1a0"], "taskIds": ["c878788c-b2fe-49cd-962d-8650cb1e0edd", "80b5ce39-e49b-4c8e-8ad9-7cbf0495f7bb"]}', 'checkin:2027-01-12:plan', NULL, '2027-01-12 16:40:00+00', NULL, 'SM4c2f3af6fd914b518230a2d5c89e2fcc', NULL, 1, 0, '2026-12-29 23:24:00.915+00', NULL, NULL, false, NULL, NULL),
	('f4868ec1-bb05-44cc-a4cd-e75121164bb7', 107, 'bfd8252b-dfef-48c6-9a63-8983725e9baf', false, 'sms', 'Good morning. Nothing on your list needs you now. What matters most today?', 'delivered', '2027-01-12 17:00:00+00', NULL, NULL, NULL, 'checkin', 'nudge', '{"ask": "pick", "listed": [], "taskIds": []}', 'checkin:2027-01-12:plan', NULL, '2027-01-12 16:40:00+00', NULL, 'SM9e91c9bae014450bbcafa0b5992a1af5', NULL, 1, 0, '2026-12-29 23:24:00.867+00', NULL, NULL, false, NULL, NULL),
	('c0f79370-3f8d-4c93-9cdc-bd8852afd4c2', 112, 'eec86fc6-aec2-4cf8-824b-3277e611b2db', false, 'sms', 'Back for an update:
1. take my meds
2. water the plants
Can we call them complete?', 'delivered', '2027-01-12 17:30:00+00', NULL, NULL, NULL, 'followup', 'first_follow_up', '{"ask": "done", "listed": ["5eef44e3-a083-49b4-81e7-669c2c8ff85c", "709ff557-e2a9-4557-ac76-de6fdd8d1b4e"], "taskIds": ["5eef44e3-a083-49b4-81e7-669c2c8ff85c", "709ff557-e2a9-4557-ac76-de6fdd8d1b4e"]}', NULL, NULL, '2027-01-12 17:30:00+00', NULL, 'SM525ceed2e17a47f78ab40d16cfd02def', NULL, 1, 0, '2026-12-29 23:24:01.283+00', NULL, NULL, false, NULL, NULL),
	('6f620177-8016-43a8-93a1-be8f3b0f3b2c', 113, 'fafc368f-ae7a-4ccd-b919-fbf422e76e22', false, 'sms', 'Your reminder: mop. A yes when it''s done will check it off.', 'delivered', '2027-01-12 17:48:00+00', NULL, NULL, NULL, 'reminder', 'reminder', '{"ask": "done", "listed": ["b31a2563-6ab3-4fd0-90e0-eb02152e2360"], "taskIds": ["b31a2563-6ab3-4fd0-90e0-eb02152e2360"]}', NULL, NULL, '2027-01-12 17:48:00+00', NULL, 'SMf6742b030c70400580571e29205de47b', NULL, 1, 0, '2026-12-29 23:24:01.431+00', NULL, NULL, false, NULL, NULL),
	('789f9b67-2b74-4d74-ad76-51f2c462e114', 114, 'fafc368f-ae7a-4ccd-b919-fbf422e76e22', false, 'sms', 'As requested: call Al. Reply when you''ve finished.', 'delivered', '2027-01-12 17:54:00+00', NULL, NULL, NULL, 'reminder', 'reminder', '{"ask": "done", "listed": ["e578e733-0776-4da7-b7e5-739cbd4aaf59"], "taskIds": ["e578e733-0776-4da7-b7e5-739cbd4aaf59"]}', NULL, NULL, '2027-01-12 17:54:00+00', NULL, 'SMabcdd0ffe7ae40d68885bbfa025fb354', NULL, 1, 0, '2026-12-29 23:24:01.521+00', NULL, NULL, false, NULL, NULL),
	('b440d261-915a-4393-bd4a-03292f0a58c1', 115, 'fafc368f-ae7a-4ccd-b919-fbf422e76e22', true, 'sms', 'done', 'answered', '2027-01-12 17:55:00+00', 0, NULL, 'complete_task', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL, NULL, false, 114, NULL),
	('3edeff31-cea7-40e7-ac2f-18cdaaa33aa4', 116, 'fafc368f-ae7a-4ccd-b919-fbf422e76e22', false, 'sms', 'That could be:
1. call Al
2. mop
Which one do you mean?', 'delivered', '2027-01-12 17:55:00+00', NULL, NULL, NULL, 'reply', 'reply', '{"ask": "which", "listed": ["e578e733-0776-4da7-b7e5-739cbd4aaf59", "b31a2563-6ab3-4fd0-90e0-eb02152e2360"], "pending": {"request": {"intent": "complete_task", "target": {"by": "context"}}}, "taskIds": ["e578e733-0776-4da7-b7e5-739cbd4aaf59", "b31a2563-6ab3-4fd0-90e0-eb02152e2360"]}', NULL, NULL, '2027-01-12 17:55:00+00', NULL, 'SM92b64d2db9a742fd97e39030b6593061', NULL, 1, 0, '2026-12-29 23:24:01.661+00', NULL, NULL, false, NULL, '2027-01-12 17:55:00+00'),
	('05636ed7-7995-41ee-8b36-2112174240c1', 117, '71eae275-7535-4992-b3bc-19948e03b067', true, 'sms', 'I need to fix the bike', 'answered', '2027-01-12 17:55:00+00', 0, NULL, 'add_task', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL, NULL, false, 105, NULL),
	('907cddb7-0c81-485a-ad6d-2dff10ebad42', 118, '71eae275-7535-4992-b3bc-19948e03b067', false, 'sms', 'Got it: fix the bike. What time should I remind you?', 'delivered', '2027-01-12 17:55:00+00', NULL, NULL, NULL, 'reply', 'reply', '{"ask": "time", "listed": [], "taskIds": ["f14e042f-e27e-414e-b976-103feac59776"]}', NULL, NULL, '2027-01-12 17:55:00+00', NULL, 'SM79a12875cd8c4ca5b9e10fabf9382cdb', NULL, 1, 0, '2026-12-29 23:24:01.841+00', NULL, NULL, false, NULL, '2027-01-12 17:55:00+00'),
	('dc0ff2bc-ab1e-44d7-90c3-fcef813102a1', 119, 'e8997af5-e605-435e-994f-ea28c2746da7', true, 'sms', 'email dana@example.com that I''m running late', 'answered', '2027-01-12 17:55:00+00', 0, NULL, 'draft_email', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, 0, NULL, NULL, NULL, false, 102, NULL),
	('ddbe412e-3001-416e-a907-10dcc2bc1399', 120, 'e8997af5-e605-435e-994f-ea28c2746da7', false, 'sms', 'Here''s your email, not sent yet:

From: Sam <12125550102@example.com>
To: dana@example.com
Subject: Running late

Hi,

I''m running late.

Sam

Reply SEND to send it, DISCARD to drop it, or tell me what to change.', 'delivered', '2027-01-12 17:55:00+00', NULL, NULL, NULL, 'reply', 'reply', '{"ask": "errand", "listed": [], "pending": {"approval": {"id": "aee46d23-08d5-4744-aa77-0e39d2ef326b", "kind": "email", "shown": 1, "isOpen": true}}, "taskIds": []}', NULL, NULL, '2027-01-12 17:55:00+00', NULL, 'SMeea3a5069f1747a2a07138869c601822', NULL, 1, 0, '2026-12-29 23:24:02.129+00', NULL, NULL, false, NULL, '2027-01-12 17:55:00+00'),
	('fb5143c0-3fc6-44de-b4b7-a0012a5a6138', 121, '94a64731-02e7-4957-948d-8b872e247642', true, 'sms', 'remind me to post the lease at 4pm', 'answered', '2027-01-12 17:55:00+00', 0, NULL, 'add_task', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL, NULL, false, 100, NULL),
	('4858a49c-8cef-4b3a-856f-472e8064782e', 122, '94a64731-02e7-4957-948d-8b872e247642', false, 'sms', 'Got it: post the lease, Tue Jan 12 at 4:00 PM.', 'delivered', '2027-01-12 17:55:00+00', NULL, NULL, NULL, 'reply', 'reply', '{"ask": null, "listed": [], "taskIds": ["b2470148-a0d0-46f3-b903-fc232184546b"]}', NULL, NULL, '2027-01-12 17:55:00+00', NULL, 'SMf3bc5b745ec341af8d1c038012d0116a', NULL, 1, 0, '2026-12-29 23:24:02.268+00', NULL, NULL, false, NULL, '2027-01-12 17:55:00+00'),
	('516adfbb-9139-4ef9-a6c3-af88615abb0a', 129, '0a92f337-ed16-43a1-8919-91d9c9cf18d5', false, 'sms', 'Today is wrapped up. What should I put down for tomorrow?', 'queued', '2027-01-12 18:15:00+00', NULL, NULL, NULL, 'checkin', 'nudge', '{"ask": "pick", "listed": [], "pending": {"pickFor": "2027-01-13"}, "taskIds": []}', 'checkin:2027-01-12:review', NULL, '2027-01-12 18:08:00+00', NULL, NULL, NULL, 0, 0, NULL, '2026-12-29 23:24:21.193+00', NULL, false, NULL, NULL),
	('6e78b283-1848-439d-b6b4-c79e8386411e', 130, 'e9e15ccc-c6f5-4a6e-bf29-a5f923e580b8', false, 'sms', 'Sorry, I''m late with your reminder for 10:05 AM: move the car. A yes when it''s done will check it off.', 'queued', '2027-01-12 18:15:00+00', NULL, NULL, NULL, 'reminder', 'reminder', '{"ask": "done", "listed": ["bee31f0e-9ab2-4b9a-a6de-7694d22e1d4b"], "taskIds": ["bee31f0e-9ab2-4b9a-a6de-7694d22e1d4b"]}', NULL, NULL, '2027-01-12 18:05:00+00', NULL, NULL, NULL, 0, 0, NULL, NULL, NULL, false, NULL, NULL),
	('a62cf069-1dfa-4c86-a377-ccba4e96ecd3', 131, 'a3fd9ae1-8b2a-4185-a252-8f07b639bf1a', true, 'sms', 'remind me to feed Miso at 5pm', 'received', '2027-01-12 18:15:00+00', 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL, NULL, false, 99, NULL);
INSERT INTO public.migrations VALUES
	(1, 1798156800000, 'CoreTables1798156800000'),
	(2, 1798160400000, 'ModelMemoryAndUsage1798160400000'),
	(3, 1798163000000, 'Connections1798163000000'),
	(4, 1798164000000, 'Billing1798164000000'),
	(5, 1798166000000, 'Operators1798166000000'),
	(6, 1798168000000, 'Calendar1798168000000'),
	(7, 1798170000000, 'Drafts1798170000000'),
	(8, 1798172000000, 'KnownFiles1798172000000'),
	(9, 1798174000000, 'Erasure1798174000000'),
	(10, 1798176000000, 'ReplyLatency1798176000000'),
	(11, 1798178000000, 'HeartbeatAndSweeps1798178000000'),
	(12, 1798180000000, 'OutsideTasks1798180000000');
INSERT INTO public.notes OVERRIDING SYSTEM VALUE VALUES
	('a16e60f9-c975-4958-b71b-224310f00560', 1, 'eec86fc6-aec2-4cf8-824b-3277e611b2db', 'the café''s Wi-Fi is "guest"; ask Noël 🎉', '2027-01-11 15:00:00+00');
INSERT INTO public.profiles VALUES
	('5a5708e3-59b2-4ce9-bc34-70b5864a0308', '115552568498916300584', '12125550112@example.com', NULL, 'Sam', '+12125550112', 'US', 'America/Los_Angeles', NULL, NULL, 'assistant', NULL, NULL, NULL, NULL, NULL, 'morning', NULL, NULL, '{}', false, '[]', true, NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-11 15:00:00+00', 2, '2027-01-12 21:08:00+00', '2027-01-12 21:08:00+00', '{"date": "2027-01-12", "slot": "plan"}', NULL, '2027-01-11 15:00:00+00', '2027-01-11 15:00:00+00', NULL, '{}', 'active', NULL, '2027-01-18 15:00:00+00', NULL, true, 'b9805f7e9df805eb', DEFAULT, '[]', NULL),
	('0a92f337-ed16-43a1-8919-91d9c9cf18d5', '147671168505210238538', '12125550110@example.com', NULL, 'Sam', '+12125550110', 'US', 'Europe/London', NULL, NULL, 'assistant', NULL, NULL, NULL, NULL, NULL, 'morning', NULL, NULL, '{}', false, '[]', true, NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-11 15:00:00+00', 2, '2027-01-13 08:38:00+00', '2027-01-13 08:38:00+00', '{"date": "2027-01-12", "slot": "review"}', NULL, '2027-01-11 15:00:00+00', '2027-01-11 15:00:00+00', NULL, '{}', 'active', NULL, '2027-01-18 15:00:00+00', NULL, true, 'f78ed2bfddf26a27', DEFAULT, '[]', NULL),
	('1d28ad07-1fba-4264-b21d-c43b759cc136', '162646813066883508821', '12125550101@example.com', NULL, 'Sam', '+12125550101', 'US', 'America/Los_Angeles', NULL, NULL, 'assistant', NULL, NULL, NULL, NULL, NULL, 'morning', NULL, NULL, '{}', false, '[]', true, NULL, NULL, NULL, NULL, NULL, '2027-01-11 16:05:00+00', '2027-01-12 18:15:00+00', 4, '2027-01-12 21:09:00+00', '2027-01-12 21:09:00+00', '{"date": "2027-01-12", "slot": "plan"}', NULL, '2027-01-11 15:00:00+00', '2027-01-11 15:00:00+00', NULL, '{googlecalendar,googledocs,todoist,slack}', 'active', NULL, '2027-01-18 15:00:00+00', NULL, true, '6f79f2a6deab58d0', DEFAULT, '[{"tool": "googlecalendar", "state": "read", "events": [{"end": "2027-01-13T19:00:00.000Z", "uid": "3ccc0526a0304c16b28ebf6b9da69b9d@google.com", "start": "2027-01-13T18:00:00.000Z", "title": "Design review", "isBusy": true, "joinUrl": null, "isAllDay": false, "isUnanswered": false}], "storedAt": "2027-01-12T17:00:00.000Z"}]', NULL),
	('6a47f8e2-8c7d-43e0-bc2a-cd8c11cc5190', '194339620215093536702', '12125550107@example.com', NULL, 'Sam', '+12125550107', 'US', 'America/Los_Angeles', NULL, NULL, 'assistant', NULL, NULL, NULL, NULL, NULL, 'morning', NULL, NULL, '{}', false, '[]', true, '2027-01-11 16:05:00+00', NULL, NULL, NULL, NULL, '2027-01-11 16:05:00+00', '2027-01-11 16:05:00+00', 3, '2027-01-12 19:00:00+00', '2027-01-12 21:05:00+00', '{"date": "2027-01-12", "slot": "plan"}', NULL, '2027-01-11 15:00:00+00', '2027-01-11 15:00:00+00', NULL, '{}', 'active', NULL, '2027-01-18 15:00:00+00', NULL, true, '44df8bb2c05f0470', DEFAULT, '[]', NULL),
	('bfd8252b-dfef-48c6-9a63-8983725e9baf', '127626624337643534881', '12125550111@example.com', NULL, 'Sam', '+12125550111', 'US', 'America/Los_Angeles', NULL, NULL, 'assistant', NULL, NULL, NULL, NULL, NULL, 'morning', NULL, NULL, '{}', false, '[]', true, NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-11 15:00:00+00', 2, '2027-01-12 21:10:00+00', '2027-01-12 21:10:00+00', '{"date": "2027-01-12", "slot": "plan"}', NULL, '2027-01-11 15:00:00+00', '2027-01-11 15:00:00+00', NULL, '{}', 'active', NULL, '2027-01-18 15:00:00+00', NULL, true, '64d9a825a8b924c6', DEFAULT, '[]', NULL),
	('e8997af5-e605-435e-994f-ea28c2746da7', '147508925779500665132', '12125550102@example.com', NULL, 'Sam', '+12125550102', 'US', 'America/Los_Angeles', NULL, NULL, 'assistant', NULL, NULL, NULL, NULL, NULL, 'morning', NULL, NULL, '{}', false, '[]', true, NULL, NULL, NULL, NULL, NULL, '2027-01-12 17:55:00+00', '2027-01-12 17:55:00+00', 3, '2027-01-12 21:06:00+00', '2027-01-12 21:06:00+00', '{"date": "2027-01-12", "slot": "plan"}', NULL, '2027-01-11 15:00:00+00', '2027-01-11 15:00:00+00', NULL, '{gmail}', 'active', NULL, '2027-01-18 15:00:00+00', NULL, true, '5e802c2a45c4ad23', DEFAULT, '[]', NULL),
	('fafc368f-ae7a-4ccd-b919-fbf422e76e22', '153068953114746553150', '12125550104@example.com', NULL, 'Sam', '+12125550104', 'US', 'America/Los_Angeles', NULL, NULL, 'assistant', NULL, NULL, NULL, NULL, NULL, 'morning', NULL, NULL, '{}', false, '[]', true, NULL, NULL, NULL, NULL, NULL, '2027-01-12 17:55:00+00', '2027-01-12 17:55:00+00', 7, '2027-01-12 18:18:00+00', '2027-01-12 21:07:00+00', '{"date": "2027-01-12", "slot": "plan"}', NULL, '2027-01-11 15:00:00+00', '2027-01-11 15:00:00+00', NULL, '{}', 'active', NULL, '2027-01-18 15:00:00+00', NULL, true, '551a2fb755829689', DEFAULT, '[]', NULL),
	('71eae275-7535-4992-b3bc-19948e03b067', '141043261296726628413', '12125550105@example.com', NULL, 'Sam', '+12125550105', 'US', 'America/Los_Angeles', NULL, NULL, 'assistant', NULL, NULL, NULL, NULL, NULL, 'morning', NULL, NULL, '{}', false, '[]', true, NULL, NULL, NULL, NULL, NULL, '2027-01-12 17:55:00+00', '2027-01-12 17:55:00+00', 3, '2027-01-12 21:08:00+00', '2027-01-12 21:08:00+00', '{"date": "2027-01-12", "slot": "plan"}', NULL, '2027-01-11 15:00:00+00', '2027-01-11 15:00:00+00', NULL, '{}', 'trialing', '2027-01-18 15:00:00+00', '2027-01-18 15:00:00+00', '2027-01-16 15:00:00+00', false, '5d534670aeb67542', DEFAULT, '[]', NULL),
	('a0906f27-bc8f-4b46-97e6-04551a3ec651', '190672274520899424585', '12125550103@example.com', NULL, 'Sam', '+12125550103', 'US', 'America/Los_Angeles', NULL, NULL, 'assistant', NULL, NULL, NULL, NULL, NULL, 'morning', NULL, NULL, '{}', false, '[]', true, NULL, NULL, NULL, NULL, NULL, '2027-01-12 17:55:00+00', '2027-01-12 17:55:00+00', 4, '2027-01-12 21:06:00+00', '2027-01-12 21:06:00+00', '{"date": "2027-01-12", "slot": "plan"}', NULL, '2027-01-11 15:00:00+00', '2027-01-11 15:00:00+00', NULL, '{}', 'active', NULL, '2027-01-18 15:00:00+00', NULL, true, 'a97cba28b69072ad', DEFAULT, '[]', NULL),
	('94a64731-02e7-4957-948d-8b872e247642', '195145946343779979053', '12125550106@example.com', NULL, 'Sam', '+12125550106', 'US', 'America/Los_Angeles', NULL, NULL, 'assistant', NULL, NULL, NULL, NULL, NULL, 'morning', NULL, NULL, '{}', false, '[]', true, NULL, NULL, NULL, NULL, NULL, '2027-01-12 17:55:00+00', '2027-01-12 17:55:00+00', 4, '2027-01-12 21:04:00+00', '2027-01-12 21:04:00+00', '{"date": "2027-01-12", "slot": "plan"}', NULL, '2027-01-11 15:00:00+00', '2027-01-11 15:00:00+00', NULL, '{}', 'active', NULL, '2027-01-18 15:00:00+00', NULL, true, 'd8a9150c129aea42', DEFAULT, '[]', NULL),
	('e9e15ccc-c6f5-4a6e-bf29-a5f923e580b8', '130805908248808384365', '12125550109@example.com', NULL, 'Sam', '+12125550109', 'US', 'America/Los_Angeles', NULL, NULL, 'assistant', NULL, NULL, NULL, NULL, NULL, 'morning', NULL, NULL, '{}', false, '[]', true, NULL, NULL, NULL, NULL, NULL, '2027-01-11 16:05:00+00', '2027-01-11 16:05:00+00', 4, '2027-01-12 18:45:00+00', '2027-01-12 21:10:00+00', '{"date": "2027-01-12", "slot": "plan"}', NULL, '2027-01-11 15:00:00+00', '2027-01-11 15:00:00+00', NULL, '{}', 'active', NULL, '2027-01-18 15:00:00+00', NULL, true, '25d185ab583d6f8c', DEFAULT, '[]', NULL),
	('a3fd9ae1-8b2a-4185-a252-8f07b639bf1a', '110085626431078114560', '12125550108@example.com', NULL, 'Sam', '+12125550108', 'US', 'America/Los_Angeles', NULL, NULL, 'assistant', NULL, NULL, NULL, NULL, NULL, 'morning', NULL, NULL, '{}', false, '[]', true, NULL, NULL, NULL, NULL, NULL, '2027-01-12 18:15:00+00', '2027-01-12 18:15:00+00', 2, '2027-01-12 21:01:00+00', '2027-01-12 21:01:00+00', '{"date": "2027-01-12", "slot": "plan"}', NULL, '2027-01-11 15:00:00+00', '2027-01-11 15:00:00+00', NULL, '{}', 'active', NULL, '2027-01-18 15:00:00+00', NULL, true, '3ac40e9948bcbf06', DEFAULT, '[]', NULL),
	('eec86fc6-aec2-4cf8-824b-3277e611b2db', '172161472729192207868', '12125550100@example.com', NULL, 'Zoë', '+12125550100', 'US', 'America/Los_Angeles', NULL, NULL, 'coach', NULL, NULL, 'not_sure', 'File the taxes', NULL, 'morning', NULL, NULL, '{6,7}', false, '[{"id": "7355cc28-8a29-4136-9e06-e4406bafa477", "name": "Focus", "type": "daily_focus", "nextOn": "2027-01-13", "repeat": {"time": "11:00", "cadence": {"unit": "week", "every": 1, "weekdays": [3]}, "startsOn": "2027-01-11"}, "runCount": 0, "createdAt": "2027-01-11T15:00:00.000Z"}]', true, NULL, NULL, NULL, NULL, NULL, '2027-01-11 16:05:00+00', '2027-01-11 16:05:00+00', 21, '2027-01-12 19:00:00+00', '2027-01-12 21:10:00+00', '{"date": "2027-01-12", "slot": "plan"}', NULL, '2027-01-11 15:00:00+00', '2027-01-11 15:00:00+00', NULL, '{}', 'active', NULL, '2027-01-18 15:00:00+00', NULL, true, 'db78e063191b7ef9', DEFAULT, '[]', NULL);
INSERT INTO public.sender_window VALUES
	(true, '{"holds": [], "urgentUntil": 0}');
INSERT INTO public.sign_ins VALUES
	('3eTt27DyrqjaenSgqto4q-iGEBesIQjZKj0PqnhJdY8', 'eec86fc6-aec2-4cf8-824b-3277e611b2db', '2027-03-29 23:23:47.637+00'),
	('E8DQOFYWjVE-uO5RTbhTzlDo749ui-eT0rOQxRjKgcE', '1d28ad07-1fba-4264-b21d-c43b759cc136', '2027-03-29 23:23:48.165+00'),
	('u8NU8g4u5cEogsV2ORY8AozmXzXKKOzNSa4ykMw5pck', 'e8997af5-e605-435e-994f-ea28c2746da7', '2027-03-29 23:23:50.542+00'),
	('aA-TtMIVQQZkGKHb2jKkeI5MErNU1Iggj3ZmzQubQN4', 'a0906f27-bc8f-4b46-97e6-04551a3ec651', '2027-03-29 23:23:50.817+00'),
	('YrWeMtb-Bcwya_Pnpsv8PFnB5uxE-R6nlvV65at_Dwc', 'fafc368f-ae7a-4ccd-b919-fbf422e76e22', '2027-03-29 23:23:51.111+00'),
	('6v3p2J74e0sr6b82Z0jtzDCLrBVbdLZjAr0awwgW0j4', '71eae275-7535-4992-b3bc-19948e03b067', '2027-03-29 23:23:51.278+00'),
	('h84VhmAeew0C5PoGS6FvQehyuq2rA4mJJwAwHT3Qns0', '94a64731-02e7-4957-948d-8b872e247642', '2027-03-29 23:23:51.484+00'),
	('3jMuPCjQue4stcjEbJcUr0cNx3WLdPqt2hdWihjWnw8', '6a47f8e2-8c7d-43e0-bc2a-cd8c11cc5190', '2027-03-29 23:23:51.687+00'),
	('8k0tDvThm1t3NpXp7KO71_FxfZ-f8byWvXajp9vKFaY', 'a3fd9ae1-8b2a-4185-a252-8f07b639bf1a', '2027-03-29 23:23:51.87+00'),
	('GKIn_h6EcKMusrPcq204eeEqn_elLm_ksDKDZH1KVQ4', 'e9e15ccc-c6f5-4a6e-bf29-a5f923e580b8', '2027-03-29 23:23:52.056+00'),
	('mk6jpr7cb8sL9VwXV3xFTNMsKU6vsTbw-TJlwQ_-L_k', '0a92f337-ed16-43a1-8919-91d9c9cf18d5', '2027-03-29 23:23:52.235+00'),
	('scI02SMeomu5hFCpLzydYBY1sZJ3UQ7wVlxq99KEwd8', 'bfd8252b-dfef-48c6-9a63-8983725e9baf', '2027-03-29 23:23:52.461+00'),
	('uTWqNm6thzR09hWKbUCr0Wt0f-EqMW6oekcP2My3Unw', '5a5708e3-59b2-4ce9-bc34-70b5864a0308', '2027-03-29 23:23:52.638+00');
INSERT INTO public.strangers VALUES
	('+14155550199', NULL, '2027-01-12 18:15:00+00', NULL);
INSERT INTO public.stripe_events VALUES
	('evt_1598d9f9911152afd814aa6b', '2026-12-29 23:24:12.935+00');
INSERT INTO public.task_events OVERRIDING SYSTEM VALUE VALUES
	(1, 'eec86fc6-aec2-4cf8-824b-3277e611b2db', 'c878788c-b2fe-49cd-962d-8650cb1e0edd', 'added', '41dcae98-90ac-41d6-b84a-ea5b0e4dbb5c', NULL, '2027-01-11 15:00:00+00'),
	(2, 'eec86fc6-aec2-4cf8-824b-3277e611b2db', '86431d40-7b20-4a65-aafd-a7c7ffe1e1a0', 'added', '42cc2d30-2b58-494f-9c17-402148f6d5e6', NULL, '2027-01-11 15:00:00+00'),
	(3, 'eec86fc6-aec2-4cf8-824b-3277e611b2db', 'a4bf9aaf-ecd0-4381-89c0-7748afa6ad81', 'added', '4f83f0cc-fe2b-41cd-9ea3-f460c2d7ce96', NULL, '2027-01-11 15:00:00+00'),
	(4, 'eec86fc6-aec2-4cf8-824b-3277e611b2db', '75cb29e2-2e2f-49b2-b971-5bfca47db1d8', 'added', 'a74e0d23-64b1-4ebf-8590-298d3437d3f9', NULL, '2027-01-11 15:00:00+00'),
	(5, 'eec86fc6-aec2-4cf8-824b-3277e611b2db', 'cda2c97d-9e1d-4643-92f5-eb23408e60cc', 'added', 'ec0de173-43d2-43fc-bb3a-8336b958949b', NULL, '2027-01-11 15:00:00+00'),
	(6, 'eec86fc6-aec2-4cf8-824b-3277e611b2db', '5eef44e3-a083-49b4-81e7-669c2c8ff85c', 'added', '5dd3b0b9-26df-425c-b0cf-0a03e674fb20', NULL, '2027-01-11 15:00:00+00'),
	(7, 'eec86fc6-aec2-4cf8-824b-3277e611b2db', '709ff557-e2a9-4557-ac76-de6fdd8d1b4e', 'added', 'a549187f-7e61-43ab-b5f6-4ebe73ad3b87', NULL, '2027-01-11 15:00:00+00'),
	(8, 'eec86fc6-aec2-4cf8-824b-3277e611b2db', '89d4624a-945e-40c9-8dd3-eb66d58dbff5', 'added', '5346c97f-4ab1-493b-b934-cc97b11cfd48', NULL, '2027-01-11 15:00:00+00'),
	(9, 'eec86fc6-aec2-4cf8-824b-3277e611b2db', '80b5ce39-e49b-4c8e-8ad9-7cbf0495f7bb', 'added', '09ae44a2-6ed8-4182-8855-d090d93a41bf', NULL, '2027-01-11 15:00:00+00'),
	(10, 'eec86fc6-aec2-4cf8-824b-3277e611b2db', '00d900c5-f557-41eb-97cb-34bb8ab77a3f', 'added', '30cac6f0-5c78-4980-9344-4ab623d0a434', NULL, '2027-01-11 15:00:00+00'),
	(11, 'eec86fc6-aec2-4cf8-824b-3277e611b2db', '887505e8-5947-4cde-bec7-5a52734bf0ad', 'added', '55a8e903-6141-4916-938a-f4d754905384', NULL, '2027-01-11 15:00:00+00'),
	(12, 'eec86fc6-aec2-4cf8-824b-3277e611b2db', '00d900c5-f557-41eb-97cb-34bb8ab77a3f', 'done', 'ead37571-43af-4180-ad3f-5a7fe21c8a90', '{"id": "00d900c5-f557-41eb-97cb-34bb8ab77a3f", "dueAt": null, "dueOn": null, "title": "return the library book", "repeat": null, "source": null, "stalls": 0, "status": "open", "closedAt": null, "pickedOn": null, "remindAt": null, "remindOn": null, "runCount": 0, "createdAt": "2027-01-11T15:00:00.000Z", "profileId": "eec86fc6-aec2-4cf8-824b-3277e611b2db", "followUpAt": null, "keepOnLeft": 0, "remindedAt": null, "mentionedAt": null, "followUpStep": null, "occurrenceOn": null, "isAppointment": false, "hasOutsideTitle": false}', '2027-01-11 15:00:00+00'),
	(13, 'eec86fc6-aec2-4cf8-824b-3277e611b2db', '887505e8-5947-4cde-bec7-5a52734bf0ad', 'dropped', '91fb7c54-9ad3-4e4b-9eb9-8abd2ae28728', '{"id": "887505e8-5947-4cde-bec7-5a52734bf0ad", "dueAt": null, "dueOn": null, "title": "clean the garage", "repeat": null, "source": null, "stalls": 0, "status": "open", "closedAt": null, "pickedOn": null, "remindAt": null, "remindOn": null, "runCount": 0, "createdAt": "2027-01-11T15:00:00.000Z", "profileId": "eec86fc6-aec2-4cf8-824b-3277e611b2db", "followUpAt": null, "keepOnLeft": 0, "remindedAt": null, "mentionedAt": null, "followUpStep": null, "occurrenceOn": null, "isAppointment": false, "hasOutsideTitle": false}', '2027-01-11 15:00:00+00'),
	(14, 'eec86fc6-aec2-4cf8-824b-3277e611b2db', '5eef44e3-a083-49b4-81e7-669c2c8ff85c', 'done', '9895cc77-113d-4ecf-9183-28f352caaf0a', '{"id": "5eef44e3-a083-49b4-81e7-669c2c8ff85c", "dueAt": null, "dueOn": null, "title": "take my meds", "repeat": {"time": "08:00", "cadence": {"unit": "day", "every": 1}, "startsOn": "2027-01-11"}, "source": null, "stalls": 0, "status": "open", "closedAt": null, "pickedOn": null, "remindAt": null, "remindOn": null, "runCount": 1, "createdAt": "2027-01-11T15:00:00.000Z", "profileId": "eec86fc6-aec2-4cf8-824b-3277e611b2db", "followUpAt": "2027-01-11T16:30:00.000Z", "keepOnLeft": 0, "remindedAt": "2027-01-11T16:00:00.000Z", "mentionedAt": "2027-01-11T16:00:00.000Z", "followUpStep": "first", "occurrenceOn": "2027-01-11", "isAppointment": false, "hasOutsideTitle": false}', '2027-01-11 16:05:00+00'),
	(15, '6a47f8e2-8c7d-43e0-bc2a-cd8c11cc5190', 'd26647a2-b261-45c5-a49d-0e3ff27fbc66', 'added', '49c9b87c-f8b2-4fbc-83ff-30603dcd28e4', NULL, '2027-01-11 16:05:00+00'),
	(16, 'e9e15ccc-c6f5-4a6e-bf29-a5f923e580b8', 'bee31f0e-9ab2-4b9a-a6de-7694d22e1d4b', 'added', 'f4a939df-348c-41be-a0a9-1d1f3f348032', NULL, '2027-01-11 16:05:00+00'),
	(17, 'fafc368f-ae7a-4ccd-b919-fbf422e76e22', 'b31a2563-6ab3-4fd0-90e0-eb02152e2360', 'added', '2899358a-4712-4f4e-b3a8-64b6c9bbea34', NULL, '2027-01-11 16:05:00+00'),
	(18, 'fafc368f-ae7a-4ccd-b919-fbf422e76e22', 'e578e733-0776-4da7-b7e5-739cbd4aaf59', 'added', 'f81b75d2-e11e-4a11-afa7-a1482d46a268', NULL, '2027-01-11 16:05:00+00'),
	(19, '71eae275-7535-4992-b3bc-19948e03b067', 'f14e042f-e27e-414e-b976-103feac59776', 'added', '05636ed7-7995-41ee-8b36-2112174240c1', NULL, '2027-01-12 17:55:00+00'),
	(20, '94a64731-02e7-4957-948d-8b872e247642', 'b2470148-a0d0-46f3-b903-fc232184546b', 'added', 'fb5143c0-3fc6-44de-b4b7-a0012a5a6138', NULL, '2027-01-12 17:55:00+00'),
	(21, '94a64731-02e7-4957-948d-8b872e247642', 'b2470148-a0d0-46f3-b903-fc232184546b', 'edited', '2bad00f8-2dd6-4b8c-8484-f7ac7745dcd6', '{"id": "b2470148-a0d0-46f3-b903-fc232184546b", "dueAt": null, "dueOn": null, "title": "post the lease", "repeat": null, "source": null, "stalls": 0, "status": "open", "closedAt": null, "pickedOn": "2027-01-12", "remindAt": "2027-01-13T00:00:00.000Z", "remindOn": null, "runCount": 0, "createdAt": "2027-01-12T17:55:00.000Z", "profileId": "94a64731-02e7-4957-948d-8b872e247642", "followUpAt": null, "keepOnLeft": 0, "remindedAt": null, "mentionedAt": null, "followUpStep": null, "occurrenceOn": null, "isAppointment": false, "hasOutsideTitle": false}', '2027-01-12 17:55:00+00'),
	(22, 'a0906f27-bc8f-4b46-97e6-04551a3ec651', '11ea7d7b-2108-4534-9b99-e913e7db9311', 'added', 'e633034f-7153-4411-828a-a17893982e36', NULL, '2027-01-12 17:55:00+00'),
	(23, 'a0906f27-bc8f-4b46-97e6-04551a3ec651', 'f3a26be9-9bb8-474a-84ac-4a8e79f0b3b3', 'added', 'e633034f-7153-4411-828a-a17893982e36', NULL, '2027-01-12 17:55:00+00'),
	(24, 'a0906f27-bc8f-4b46-97e6-04551a3ec651', 'cfa3cf06-fc88-4650-88c4-97d45ef91aa6', 'added', 'e633034f-7153-4411-828a-a17893982e36', NULL, '2027-01-12 17:55:00+00'),
	(25, 'a0906f27-bc8f-4b46-97e6-04551a3ec651', '02408a80-9bda-4fcb-ba7b-c6203b1b6c48', 'added', 'e633034f-7153-4411-828a-a17893982e36', NULL, '2027-01-12 17:55:00+00'),
	(26, 'a0906f27-bc8f-4b46-97e6-04551a3ec651', 'be78137b-20f1-4caa-aa4c-d24ee02cd2ff', 'added', 'e633034f-7153-4411-828a-a17893982e36', NULL, '2027-01-12 17:55:00+00'),
	(27, 'a0906f27-bc8f-4b46-97e6-04551a3ec651', '9b9b2497-ca8f-4998-867f-e414cbb038f7', 'added', 'e633034f-7153-4411-828a-a17893982e36', NULL, '2027-01-12 17:55:00+00'),
	(28, '1d28ad07-1fba-4264-b21d-c43b759cc136', '396677ad-d13f-46f6-8d9d-282d30e827c2', 'done', '7a4079f0-1bcb-4421-aadd-d239c860b112', '{"id": "396677ad-d13f-46f6-8d9d-282d30e827c2", "dueAt": null, "dueOn": "2027-01-13", "title": "Book the venue", "repeat": null, "source": "todoist", "stalls": 0, "status": "open", "closedAt": null, "pickedOn": null, "remindAt": null, "remindOn": null, "runCount": 0, "createdAt": "2027-01-11T16:05:00.000Z", "profileId": "1d28ad07-1fba-4264-b21d-c43b759cc136", "followUpAt": "2027-01-14T00:00:00.000Z", "keepOnLeft": 0, "remindedAt": null, "mentionedAt": "2027-01-12T17:00:00.000Z", "followUpStep": "further", "occurrenceOn": null, "isAppointment": false, "hasOutsideTitle": true}', '2027-01-12 18:15:00+00');
INSERT INTO public.task_links OVERRIDING SYSTEM VALUE VALUES
	('026a7f5d-9b02-4993-819e-4f5dd3d6ba36', 1, '1d28ad07-1fba-4264-b21d-c43b759cc136', '0af9d6be-6234-48db-969c-0182eb9f2483', 'd2ca43d0-f3b5-46a6-8777-514cdf736931', 'open', 'Send the invoice', '2027-01-14', NULL, false, NULL, NULL, '2026-12-29 23:23:58.558+00'),
	('396677ad-d13f-46f6-8d9d-282d30e827c2', 2, '1d28ad07-1fba-4264-b21d-c43b759cc136', '0af9d6be-6234-48db-969c-0182eb9f2483', '043a8feb-7bbd-4583-80b2-50ca7180f919', 'open', 'Book the venue', '2027-01-13', NULL, false, 'waiting', NULL, '2026-12-29 23:24:12.115+00');
INSERT INTO public.tasks OVERRIDING SYSTEM VALUE VALUES
	('86431d40-7b20-4a65-aafd-a7c7ffe1e1a0', 2, 'eec86fc6-aec2-4cf8-824b-3277e611b2db', 'call the dentist', 'open', NULL, NULL, false, '2027-01-12 23:00:00+00', NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, 0, NULL, NULL, '2027-01-11 15:00:00+00', NULL, NULL, false),
	('a4bf9aaf-ecd0-4381-89c0-7748afa6ad81', 3, 'eec86fc6-aec2-4cf8-824b-3277e611b2db', 'renew my passport', 'open', NULL, NULL, false, '2027-01-14 16:40:00+00', '2027-01-14', NULL, NULL, NULL, 0, NULL, NULL, 0, 0, NULL, NULL, '2027-01-11 15:00:00+00', NULL, NULL, false),
	('75cb29e2-2e2f-49b2-b971-5bfca47db1d8', 4, 'eec86fc6-aec2-4cf8-824b-3277e611b2db', 'haircut appointment', 'open', '2027-01-14', '2027-01-14 23:00:00+00', true, '2027-01-14 22:00:00+00', NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, 0, NULL, NULL, '2027-01-11 15:00:00+00', NULL, NULL, false),
	('cda2c97d-9e1d-4643-92f5-eb23408e60cc', 5, 'eec86fc6-aec2-4cf8-824b-3277e611b2db', 'essay', 'open', '2027-01-15', NULL, false, '2027-01-14 16:40:00+00', '2027-01-14', NULL, NULL, NULL, 0, NULL, NULL, 0, 0, NULL, NULL, '2027-01-11 15:00:00+00', NULL, NULL, false),
	('89d4624a-945e-40c9-8dd3-eb66d58dbff5', 8, 'eec86fc6-aec2-4cf8-824b-3277e611b2db', 'pay rent', 'open', NULL, NULL, false, '2027-01-30 16:40:00+00', '2027-01-30', NULL, '{"time": null, "cadence": {"day": 30, "unit": "month", "every": 1}, "startsOn": "2027-01-30"}', '2027-01-30', 0, NULL, NULL, 0, 0, NULL, NULL, '2027-01-11 15:00:00+00', NULL, NULL, false),
	('00d900c5-f557-41eb-97cb-34bb8ab77a3f', 10, 'eec86fc6-aec2-4cf8-824b-3277e611b2db', 'return the library book', 'done', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, 0, NULL, NULL, '2027-01-11 15:00:00+00', '2027-01-11 15:00:00+00', NULL, false),
	('887505e8-5947-4cde-bec7-5a52734bf0ad', 11, 'eec86fc6-aec2-4cf8-824b-3277e611b2db', 'clean the garage', 'dropped', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, 0, NULL, NULL, '2027-01-11 15:00:00+00', '2027-01-11 15:00:00+00', NULL, false),
	('d26647a2-b261-45c5-a49d-0e3ff27fbc66', 14, '6a47f8e2-8c7d-43e0-bc2a-cd8c11cc5190', 'stretch', 'open', NULL, NULL, false, '2027-01-12 19:00:00+00', NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, 0, NULL, NULL, '2027-01-11 16:05:00+00', NULL, NULL, false),
	('026a7f5d-9b02-4993-819e-4f5dd3d6ba36', 12, '1d28ad07-1fba-4264-b21d-c43b759cc136', 'Send the invoice', 'open', '2027-01-14', NULL, false, NULL, NULL, NULL, NULL, NULL, 0, '2027-01-15 00:00:00+00', 'further', 0, 0, '2027-01-12 17:00:00+00', NULL, '2027-01-11 16:05:00+00', NULL, 'todoist', true),
	('80b5ce39-e49b-4c8e-8ad9-7cbf0495f7bb', 9, 'eec86fc6-aec2-4cf8-824b-3277e611b2db', 'buy stamps', 'open', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, 0, '2027-01-12 17:00:00+00', NULL, '2027-01-11 15:00:00+00', NULL, NULL, false),
	('c878788c-b2fe-49cd-962d-8650cb1e0edd', 1, 'eec86fc6-aec2-4cf8-824b-3277e611b2db', 'File the taxes', 'open', '2027-01-18', NULL, false, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, 0, '2027-01-12 17:00:00+00', NULL, '2027-01-11 15:00:00+00', NULL, NULL, false),
	('5eef44e3-a083-49b4-81e7-669c2c8ff85c', 6, 'eec86fc6-aec2-4cf8-824b-3277e611b2db', 'take my meds', 'open', NULL, NULL, false, NULL, NULL, '2027-01-12 17:00:00+00', '{"time": "08:00", "cadence": {"unit": "day", "every": 1}, "startsOn": "2027-01-11"}', '2027-01-12', 2, '2027-01-12 19:30:00+00', 'further', 0, 0, '2027-01-12 17:30:00+00', NULL, '2027-01-11 15:00:00+00', NULL, NULL, false),
	('709ff557-e2a9-4557-ac76-de6fdd8d1b4e', 7, 'eec86fc6-aec2-4cf8-824b-3277e611b2db', 'water the plants', 'open', NULL, NULL, false, NULL, NULL, '2027-01-12 17:00:00+00', '{"time": "18:00", "cadence": {"unit": "week", "every": 1, "weekdays": [1, 5]}, "startsOn": "2027-01-11"}', '2027-01-11', 1, '2027-01-12 19:30:00+00', 'further', 0, 0, '2027-01-12 17:30:00+00', NULL, '2027-01-11 15:00:00+00', NULL, NULL, false),
	('b31a2563-6ab3-4fd0-90e0-eb02152e2360', 16, 'fafc368f-ae7a-4ccd-b919-fbf422e76e22', 'mop', 'open', NULL, NULL, false, NULL, NULL, '2027-01-12 17:48:00+00', NULL, NULL, 0, '2027-01-12 18:18:00+00', 'first', 0, 0, '2027-01-12 17:48:00+00', NULL, '2027-01-11 16:05:00+00', NULL, NULL, false),
	('e578e733-0776-4da7-b7e5-739cbd4aaf59', 17, 'fafc368f-ae7a-4ccd-b919-fbf422e76e22', 'call Al', 'open', NULL, NULL, false, NULL, NULL, '2027-01-12 17:54:00+00', NULL, NULL, 0, '2027-01-12 18:24:00+00', 'first', 0, 0, '2027-01-12 17:54:00+00', NULL, '2027-01-11 16:05:00+00', NULL, NULL, false),
	('f14e042f-e27e-414e-b976-103feac59776', 18, '71eae275-7535-4992-b3bc-19948e03b067', 'fix the bike', 'open', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, 0, NULL, '2027-01-12', '2027-01-12 17:55:00+00', NULL, NULL, false),
	('b2470148-a0d0-46f3-b903-fc232184546b', 19, '94a64731-02e7-4957-948d-8b872e247642', 'post the lease', 'open', NULL, NULL, false, '2027-01-13 02:00:00+00', NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, 0, NULL, '2027-01-12', '2027-01-12 17:55:00+00', NULL, NULL, false),
	('11ea7d7b-2108-4534-9b99-e913e7db9311', 20, 'a0906f27-bc8f-4b46-97e6-04551a3ec651', 'buy vitamin a', 'open', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, 0, NULL, NULL, '2027-01-12 17:55:00+00', NULL, NULL, false),
	('f3a26be9-9bb8-474a-84ac-4a8e79f0b3b3', 21, 'a0906f27-bc8f-4b46-97e6-04551a3ec651', 'buy vitamin b', 'open', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, 0, NULL, NULL, '2027-01-12 17:55:00+00', NULL, NULL, false),
	('cfa3cf06-fc88-4650-88c4-97d45ef91aa6', 22, 'a0906f27-bc8f-4b46-97e6-04551a3ec651', 'buy vitamin c', 'open', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, 0, NULL, NULL, '2027-01-12 17:55:00+00', NULL, NULL, false),
	('02408a80-9bda-4fcb-ba7b-c6203b1b6c48', 23, 'a0906f27-bc8f-4b46-97e6-04551a3ec651', 'buy vitamin d', 'open', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, 0, NULL, NULL, '2027-01-12 17:55:00+00', NULL, NULL, false),
	('be78137b-20f1-4caa-aa4c-d24ee02cd2ff', 24, 'a0906f27-bc8f-4b46-97e6-04551a3ec651', 'buy vitamin e', 'open', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, 0, NULL, NULL, '2027-01-12 17:55:00+00', NULL, NULL, false),
	('9b9b2497-ca8f-4998-867f-e414cbb038f7', 25, 'a0906f27-bc8f-4b46-97e6-04551a3ec651', 'buy vitamin f', 'open', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, 0, NULL, NULL, '2027-01-12 17:55:00+00', NULL, NULL, false),
	('bee31f0e-9ab2-4b9a-a6de-7694d22e1d4b', 15, 'e9e15ccc-c6f5-4a6e-bf29-a5f923e580b8', 'move the car', 'open', NULL, NULL, false, NULL, NULL, '2027-01-12 18:15:00+00', NULL, NULL, 0, '2027-01-12 18:45:00+00', 'first', 0, 0, '2027-01-12 18:15:00+00', NULL, '2027-01-11 16:05:00+00', NULL, NULL, false),
	('396677ad-d13f-46f6-8d9d-282d30e827c2', 13, '1d28ad07-1fba-4264-b21d-c43b759cc136', 'Book the venue', 'done', '2027-01-13', NULL, false, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, 0, '2027-01-12 17:00:00+00', NULL, '2027-01-11 16:05:00+00', '2027-01-12 18:15:00+00', 'todoist', true);
SELECT pg_catalog.setval('public.audit_entries_id_seq', 1, false);
SELECT pg_catalog.setval('public.code_requests_id_seq', 1, false);
SELECT pg_catalog.setval('public.connections_seq_seq', 5, true);
SELECT pg_catalog.setval('public.consent_records_id_seq', 14, true);
SELECT pg_catalog.setval('public.drafts_seq_seq', 1, true);
SELECT pg_catalog.setval('public.facts_seq_seq', 1, true);
SELECT pg_catalog.setval('public.known_files_seq_seq', 1, false);
SELECT pg_catalog.setval('public.messages_seq_seq', 131, true);
SELECT pg_catalog.setval('public.migrations_id_seq', 12, true);
SELECT pg_catalog.setval('public.notes_seq_seq', 1, true);
SELECT pg_catalog.setval('public.task_events_id_seq', 28, true);
SELECT pg_catalog.setval('public.task_links_seq_seq', 2, true);
SELECT pg_catalog.setval('public.tasks_seq_seq', 25, true);
ALTER TABLE ONLY pgboss.bam
    ADD CONSTRAINT bam_pkey PRIMARY KEY (id);
ALTER TABLE ONLY pgboss.instance
    ADD CONSTRAINT instance_pkey PRIMARY KEY (id);
ALTER TABLE ONLY pgboss.job
    ADD CONSTRAINT job_pkey PRIMARY KEY (name, id);
ALTER TABLE ONLY pgboss.job_common
    ADD CONSTRAINT job_common_pkey PRIMARY KEY (name, id);
ALTER TABLE ONLY pgboss.job_dependency
    ADD CONSTRAINT job_dependency_pkey PRIMARY KEY (child_name, child_id, parent_name, parent_id);
ALTER TABLE ONLY pgboss.queue
    ADD CONSTRAINT queue_pkey PRIMARY KEY (name);
ALTER TABLE ONLY pgboss.queue_stats
    ADD CONSTRAINT queue_stats_pkey PRIMARY KEY (id, captured_on);
ALTER TABLE ONLY pgboss.queue_stats_20261229
    ADD CONSTRAINT queue_stats_20261229_pkey PRIMARY KEY (id, captured_on);
ALTER TABLE ONLY pgboss.queue_stats_20261230
    ADD CONSTRAINT queue_stats_20261230_pkey PRIMARY KEY (id, captured_on);
ALTER TABLE ONLY pgboss.schedule
    ADD CONSTRAINT schedule_pkey PRIMARY KEY (name, key);
ALTER TABLE ONLY pgboss.subscription
    ADD CONSTRAINT subscription_pkey PRIMARY KEY (event, name);
ALTER TABLE ONLY pgboss.version
    ADD CONSTRAINT version_pkey PRIMARY KEY (version);
ALTER TABLE ONLY pgboss.warning
    ADD CONSTRAINT warning_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.migrations
    ADD CONSTRAINT "PK_8c82d7f526340ab734260ea46be" PRIMARY KEY (id);
ALTER TABLE ONLY public.audit_entries
    ADD CONSTRAINT audit_entries_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.billing_accounts
    ADD CONSTRAINT billing_accounts_customer_id_key UNIQUE (customer_id);
ALTER TABLE ONLY public.billing_accounts
    ADD CONSTRAINT billing_accounts_pkey PRIMARY KEY (profile_id);
ALTER TABLE ONLY public.closing_customers
    ADD CONSTRAINT closing_customers_pkey PRIMARY KEY (customer_id);
ALTER TABLE ONLY public.code_requests
    ADD CONSTRAINT code_requests_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.connection_attempts
    ADD CONSTRAINT connection_attempts_pkey PRIMARY KEY (state);
ALTER TABLE ONLY public.connections
    ADD CONSTRAINT connections_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.connections
    ADD CONSTRAINT connections_profile_id_tool_key UNIQUE (profile_id, tool);
ALTER TABLE ONLY public.consent_records
    ADD CONSTRAINT consent_records_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.contacts
    ADD CONSTRAINT contacts_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.contacts
    ADD CONSTRAINT contacts_profile_id_name_key_key UNIQUE (profile_id, name_key);
ALTER TABLE ONLY public.daily_figures
    ADD CONSTRAINT daily_figures_pkey PRIMARY KEY (day);
ALTER TABLE ONLY public.daily_usage
    ADD CONSTRAINT daily_usage_pkey PRIMARY KEY (profile_id, day);
ALTER TABLE ONLY public.drafts
    ADD CONSTRAINT drafts_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.erased_numbers
    ADD CONSTRAINT erased_numbers_pkey PRIMARY KEY (phone_hash);
ALTER TABLE ONLY public.facts
    ADD CONSTRAINT facts_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.heartbeat
    ADD CONSTRAINT heartbeat_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.inbound_receipts
    ADD CONSTRAINT inbound_receipts_pkey PRIMARY KEY (sid);
ALTER TABLE ONLY public.inbound_sweep
    ADD CONSTRAINT inbound_sweep_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.install_usage
    ADD CONSTRAINT install_usage_pkey PRIMARY KEY (day);
ALTER TABLE ONLY public.known_files
    ADD CONSTRAINT known_files_pkey PRIMARY KEY (profile_id, tool, id);
ALTER TABLE ONLY public.messages
    ADD CONSTRAINT messages_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.notes
    ADD CONSTRAINT notes_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.profiles
    ADD CONSTRAINT profiles_google_id_key UNIQUE (google_id);
ALTER TABLE ONLY public.profiles
    ADD CONSTRAINT profiles_pay_code_key UNIQUE (pay_code);
ALTER TABLE ONLY public.profiles
    ADD CONSTRAINT profiles_phone_key UNIQUE (phone);
ALTER TABLE ONLY public.profiles
    ADD CONSTRAINT profiles_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.sender_window
    ADD CONSTRAINT sender_window_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.sign_ins
    ADD CONSTRAINT sign_ins_pkey PRIMARY KEY (token_hash);
ALTER TABLE ONLY public.strangers
    ADD CONSTRAINT strangers_pkey PRIMARY KEY (phone);
ALTER TABLE ONLY public.stripe_events
    ADD CONSTRAINT stripe_events_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.summaries
    ADD CONSTRAINT summaries_pkey PRIMARY KEY (profile_id);
ALTER TABLE ONLY public.task_events
    ADD CONSTRAINT task_events_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.task_links
    ADD CONSTRAINT task_links_connection_id_outside_id_key UNIQUE (connection_id, outside_id);
ALTER TABLE ONLY public.task_links
    ADD CONSTRAINT task_links_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.tasks
    ADD CONSTRAINT tasks_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.trigger_runs
    ADD CONSTRAINT trigger_runs_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.trigger_samples
    ADD CONSTRAINT trigger_samples_pkey PRIMARY KEY (run_id, mode);
CREATE UNIQUE INDEX job_common_i1 ON pgboss.job_common USING btree (name, COALESCE(singleton_key, ''::text)) WHERE ((state = 'created'::pgboss.job_state) AND (policy = 'short'::text));
CREATE INDEX job_common_i10 ON pgboss.job_common USING btree (name, singleton_key, state DESC, created_on, id) INCLUDE (start_after) WHERE ((state < 'active'::pgboss.job_state) AND (NOT blocked) AND (policy = 'key_strict_fifo'::text));
CREATE INDEX job_common_i11 ON pgboss.job_common USING btree (name, priority DESC, created_on, start_after) WHERE ((state < 'active'::pgboss.job_state) AND (NOT blocked));
CREATE INDEX job_common_i12 ON pgboss.job_common USING btree (source_root_id) WHERE (source_root_id IS NOT NULL);
CREATE UNIQUE INDEX job_common_i13 ON pgboss.job_common USING btree (name, singleton_key) WHERE ((state = 'created'::pgboss.job_state) AND upsert_by_key);
CREATE INDEX job_common_i14 ON pgboss.job_common USING btree (name, state, blocked, start_after) WHERE (state = ANY (ARRAY['created'::pgboss.job_state, 'retry'::pgboss.job_state, 'active'::pgboss.job_state, 'failed'::pgboss.job_state]));
CREATE INDEX job_common_i15 ON pgboss.job_common USING btree (name, created_on);
CREATE INDEX job_common_i16 ON pgboss.job_common USING btree (name, completed_on) WHERE (completed_on IS NOT NULL);
CREATE INDEX job_common_i17 ON pgboss.job_common USING btree (name, singleton_key, created_on) WHERE ((state < 'active'::pgboss.job_state) AND (singleton_key IS NOT NULL));
CREATE UNIQUE INDEX job_common_i2 ON pgboss.job_common USING btree (name, COALESCE(singleton_key, ''::text)) WHERE ((state = 'active'::pgboss.job_state) AND (policy = 'singleton'::text));
CREATE UNIQUE INDEX job_common_i3 ON pgboss.job_common USING btree (name, state, COALESCE(singleton_key, ''::text)) WHERE ((state <= 'active'::pgboss.job_state) AND (policy = 'stately'::text));
CREATE UNIQUE INDEX job_common_i4 ON pgboss.job_common USING btree (name, singleton_on, COALESCE(singleton_key, ''::text)) WHERE ((state <> 'cancelled'::pgboss.job_state) AND (singleton_on IS NOT NULL));
CREATE UNIQUE INDEX job_common_i6 ON pgboss.job_common USING btree (name, COALESCE(singleton_key, ''::text)) WHERE ((state <= 'active'::pgboss.job_state) AND (policy = 'exclusive'::text));
CREATE INDEX job_common_i7 ON pgboss.job_common USING btree (name, group_id) WHERE ((state = 'active'::pgboss.job_state) AND (group_id IS NOT NULL));
CREATE UNIQUE INDEX job_common_i8 ON pgboss.job_common USING btree (name, singleton_key) WHERE ((state = ANY (ARRAY['active'::pgboss.job_state, 'retry'::pgboss.job_state, 'failed'::pgboss.job_state])) AND (policy = 'key_strict_fifo'::text));
CREATE INDEX job_common_i9 ON pgboss.job_common USING btree (name, id) WHERE (blocking AND (state = 'completed'::pgboss.job_state));
CREATE INDEX job_dep_parent_idx ON pgboss.job_dependency USING btree (parent_name, parent_id);
CREATE INDEX queue_stats_i1 ON ONLY pgboss.queue_stats USING btree (name, captured_on DESC) INCLUDE (deferred_count, queued_count, ready_count, active_count, failed_count, total_count);
CREATE INDEX queue_stats_20261229_name_captured_on_deferred_count_queued_idx ON pgboss.queue_stats_20261229 USING btree (name, captured_on DESC) INCLUDE (deferred_count, queued_count, ready_count, active_count, failed_count, total_count);
CREATE INDEX queue_stats_20261230_name_captured_on_deferred_count_queued_idx ON pgboss.queue_stats_20261230 USING btree (name, captured_on DESC) INCLUDE (deferred_count, queued_count, ready_count, active_count, failed_count, total_count);
CREATE INDEX warning_i1 ON pgboss.warning USING btree (created_on DESC);
CREATE INDEX audit_entries_by_operator ON public.audit_entries USING btree (operator_id);
CREATE INDEX audit_entries_by_subject ON public.audit_entries USING btree (subject_id, id);
CREATE INDEX billing_accounts_to_check ON public.billing_accounts USING btree (check_at) WHERE (check_at IS NOT NULL);
CREATE INDEX code_requests_by_phone ON public.code_requests USING btree (phone, requested_at);
CREATE INDEX code_requests_by_profile ON public.code_requests USING btree (profile_id, id);
CREATE INDEX connection_attempts_by_profile ON public.connection_attempts USING btree (profile_id);
CREATE INDEX connections_to_sync ON public.connections USING btree (sync_at) WHERE (sync_at IS NOT NULL);
CREATE INDEX consent_records_by_profile ON public.consent_records USING btree (profile_id);
CREATE INDEX daily_usage_by_age ON public.daily_usage USING brin (day date_minmax_multi_ops) WITH (autosummarize='true');
CREATE INDEX drafts_by_owner ON public.drafts USING btree (profile_id, seq);
CREATE INDEX facts_by_profile ON public.facts USING btree (profile_id, seq);
CREATE INDEX inbound_receipts_by_age ON public.inbound_receipts USING btree (received_at);
CREATE INDEX known_files_by_connection ON public.known_files USING btree (connection_id);
CREATE INDEX messages_by_age ON public.messages USING brin (created_at timestamptz_minmax_multi_ops) WITH (autosummarize='true');
CREATE INDEX messages_by_profile ON public.messages USING btree (profile_id, seq);
CREATE INDEX messages_held ON public.messages USING btree (held_until) WHERE (status = 'held'::text);
CREATE UNIQUE INDEX messages_once ON public.messages USING btree (profile_id, once_key) WHERE (once_key IS NOT NULL);
CREATE INDEX messages_unfinished ON public.messages USING btree (profile_id, seq) WHERE (status = ANY (ARRAY['received'::text, 'queued'::text, 'sending'::text]));
CREATE INDEX notes_by_profile ON public.notes USING btree (profile_id, seq);
CREATE INDEX profiles_by_age ON public.profiles USING btree (created_at, id);
CREATE INDEX profiles_due ON public.profiles USING btree (wake_at) WHERE (wake_at IS NOT NULL);
CREATE INDEX sign_ins_by_profile ON public.sign_ins USING btree (profile_id);
CREATE INDEX task_events_by_age ON public.task_events USING brin (happened_at timestamptz_minmax_multi_ops) WITH (autosummarize='true');
CREATE INDEX task_events_by_profile ON public.task_events USING btree (profile_id, happened_at);
CREATE INDEX task_events_by_task ON public.task_events USING btree (task_id, id);
CREATE INDEX task_links_by_profile ON public.task_links USING btree (profile_id, seq);
CREATE INDEX tasks_by_profile ON public.tasks USING btree (profile_id, status, seq);
ALTER INDEX pgboss.job_pkey ATTACH PARTITION pgboss.job_common_pkey;
ALTER INDEX pgboss.queue_stats_i1 ATTACH PARTITION pgboss.queue_stats_20261229_name_captured_on_deferred_count_queued_idx;
ALTER INDEX pgboss.queue_stats_pkey ATTACH PARTITION pgboss.queue_stats_20261229_pkey;
ALTER INDEX pgboss.queue_stats_i1 ATTACH PARTITION pgboss.queue_stats_20261230_name_captured_on_deferred_count_queued_idx;
ALTER INDEX pgboss.queue_stats_pkey ATTACH PARTITION pgboss.queue_stats_20261230_pkey;
ALTER TABLE ONLY pgboss.job_common
    ADD CONSTRAINT dlq_fkey FOREIGN KEY (dead_letter) REFERENCES pgboss.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY pgboss.job_common
    ADD CONSTRAINT q_fkey FOREIGN KEY (name) REFERENCES pgboss.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY pgboss.queue
    ADD CONSTRAINT queue_dead_letter_fkey FOREIGN KEY (dead_letter) REFERENCES pgboss.queue(name);
ALTER TABLE ONLY pgboss.schedule
    ADD CONSTRAINT schedule_name_fkey FOREIGN KEY (name) REFERENCES pgboss.queue(name) ON DELETE CASCADE;
ALTER TABLE ONLY pgboss.subscription
    ADD CONSTRAINT subscription_name_fkey FOREIGN KEY (name) REFERENCES pgboss.queue(name) ON DELETE CASCADE;
ALTER TABLE ONLY public.audit_entries
    ADD CONSTRAINT audit_entries_operator_id_fkey FOREIGN KEY (operator_id) REFERENCES public.profiles(id) ON DELETE SET NULL;
ALTER TABLE ONLY public.audit_entries
    ADD CONSTRAINT audit_entries_subject_id_fkey FOREIGN KEY (subject_id) REFERENCES public.profiles(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.billing_accounts
    ADD CONSTRAINT billing_accounts_profile_id_fkey FOREIGN KEY (profile_id) REFERENCES public.profiles(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.code_requests
    ADD CONSTRAINT code_requests_profile_id_fkey FOREIGN KEY (profile_id) REFERENCES public.profiles(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.connection_attempts
    ADD CONSTRAINT connection_attempts_profile_id_fkey FOREIGN KEY (profile_id) REFERENCES public.profiles(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.connections
    ADD CONSTRAINT connections_profile_id_fkey FOREIGN KEY (profile_id) REFERENCES public.profiles(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.consent_records
    ADD CONSTRAINT consent_records_profile_id_fkey FOREIGN KEY (profile_id) REFERENCES public.profiles(id) ON DELETE SET NULL;
ALTER TABLE ONLY public.contacts
    ADD CONSTRAINT contacts_profile_id_fkey FOREIGN KEY (profile_id) REFERENCES public.profiles(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.daily_usage
    ADD CONSTRAINT daily_usage_profile_id_fkey FOREIGN KEY (profile_id) REFERENCES public.profiles(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.drafts
    ADD CONSTRAINT drafts_profile_id_fkey FOREIGN KEY (profile_id) REFERENCES public.profiles(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.facts
    ADD CONSTRAINT facts_profile_id_fkey FOREIGN KEY (profile_id) REFERENCES public.profiles(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.known_files
    ADD CONSTRAINT known_files_connection_id_fkey FOREIGN KEY (connection_id) REFERENCES public.connections(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.known_files
    ADD CONSTRAINT known_files_profile_id_fkey FOREIGN KEY (profile_id) REFERENCES public.profiles(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.messages
    ADD CONSTRAINT messages_profile_id_fkey FOREIGN KEY (profile_id) REFERENCES public.profiles(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.notes
    ADD CONSTRAINT notes_profile_id_fkey FOREIGN KEY (profile_id) REFERENCES public.profiles(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.sign_ins
    ADD CONSTRAINT sign_ins_profile_id_fkey FOREIGN KEY (profile_id) REFERENCES public.profiles(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.summaries
    ADD CONSTRAINT summaries_profile_id_fkey FOREIGN KEY (profile_id) REFERENCES public.profiles(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.task_events
    ADD CONSTRAINT task_events_profile_id_fkey FOREIGN KEY (profile_id) REFERENCES public.profiles(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.task_events
    ADD CONSTRAINT task_events_task_id_fkey FOREIGN KEY (task_id) REFERENCES public.tasks(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.task_links
    ADD CONSTRAINT task_links_connection_id_fkey FOREIGN KEY (connection_id) REFERENCES public.connections(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.task_links
    ADD CONSTRAINT task_links_id_fkey FOREIGN KEY (id) REFERENCES public.tasks(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.task_links
    ADD CONSTRAINT task_links_profile_id_fkey FOREIGN KEY (profile_id) REFERENCES public.profiles(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.tasks
    ADD CONSTRAINT tasks_profile_id_fkey FOREIGN KEY (profile_id) REFERENCES public.profiles(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.trigger_runs
    ADD CONSTRAINT trigger_runs_subject_id_fkey FOREIGN KEY (subject_id) REFERENCES public.profiles(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.trigger_samples
    ADD CONSTRAINT trigger_samples_run_id_fkey FOREIGN KEY (run_id) REFERENCES public.trigger_runs(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.trigger_samples
    ADD CONSTRAINT trigger_samples_subject_id_fkey FOREIGN KEY (subject_id) REFERENCES public.profiles(id) ON DELETE CASCADE;
