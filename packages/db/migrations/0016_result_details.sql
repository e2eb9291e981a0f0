-- Results get details, notices name their call, and failures get a code.
--
-- JSON operators fail on the escapes of NUL and of lone surrogates, so a body is read with its escapes disguised as
-- plain text: "~b" is an escaped backslash, "~u" begins a Unicode escape, and "~t" is a tilde. Taking the disguise off
-- gives the same bytes again.
CREATE FUNCTION pg_temp.disguised(source text) RETURNS json LANGUAGE sql IMMUTABLE AS $$
  SELECT replace(replace(replace(source, '~', '~t'), E'\\\\', '~b'), E'\\u', '~u')::json
$$;--> statement-breakpoint

-- A disguised body without its old fields and with one more, as it is to be stored. Other values are copied unread.
CREATE FUNCTION pg_temp.rewritten(body json, old_fields text[], field text, addition json) RETURNS json LANGUAGE sql AS $$
  SELECT replace(replace(replace(
    '{' || string_agg(to_json(key)::text || ':' || value::text, ',' ORDER BY place) || ',"' || field || '":' || addition::text || '}',
    '~u', E'\\u'), '~b', E'\\\\'), '~t', '~')::json
  FROM json_each(body) WITH ORDINALITY AS fields (key, value, place)
  WHERE key <> ALL (old_fields)
$$;--> statement-breakpoint

-- The JSON that a result's text holds, disguised in turn. Null for prose, such as an error.
CREATE FUNCTION pg_temp.answer_in(said text) RETURNS json LANGUAGE plpgsql AS $$
BEGIN
  IF said NOT LIKE '{%' THEN RETURN NULL; END IF;
  RETURN pg_temp.disguised(replace(replace(said, '~b', E'\\'), '~t', '~'));
EXCEPTION WHEN invalid_text_representation THEN
  RETURN NULL;
END $$;--> statement-breakpoint

-- The length of a disguised text as JavaScript counts it, in UTF-16 code units.
CREATE FUNCTION pg_temp.units(said text) RETURNS integer LANGUAGE sql IMMUTABLE AS $$
  SELECT length(regexp_replace(regexp_replace(said, '~(u....|[bt])', 'x', 'g'), E'[\\U00010000-\\U0010FFFF]', 'xx', 'g'))
$$;--> statement-breakpoint

CREATE FUNCTION pg_temp.listed(items json) RETURNS json LANGUAGE sql AS $$
  SELECT coalesce(json_strip_nulls(json_agg(
    json_build_object('priority', item->'priority', 'title', item->'title', 'status', item->'status') ORDER BY place
  )), '[]')
  FROM json_array_elements(items) WITH ORDINALITY AS elements (item, place)
$$;--> statement-breakpoint

-- Null where the text does not end with how the command ended. Its row then shows the whole text, as it did before.
CREATE FUNCTION pg_temp.shell_details(said text) RETURNS json LANGUAGE plpgsql AS $$
DECLARE
  ending text[] := regexp_match(right(said, 100),
    E'(\n[[](?:Exit code ([0-9]+)|It timed out after ([0-9.]+) seconds, and was killed|It was interrupted before it had finished)[.][]])$');
  end_of_setup constant text := E'\n[Your command:]\n';
  opening text := '';
  printed text;
BEGIN
  IF ending IS NULL THEN RETURN NULL; END IF;
  IF starts_with(said, '[The repository''s setup command ran first') AND strpos(said, end_of_setup) > 0 THEN
    opening := split_part(said, end_of_setup, 1) || end_of_setup;
  END IF;
  printed := coalesce(nullif(substr(left(said, -length(ending[1])), length(opening) + 1), '[No output.]'), '');
  RETURN (
    jsonb_build_object(
      'tool', 'shell',
      'output', json_build_object('start', pg_temp.units(opening), 'end', pg_temp.units(opening || printed)),
      'exitCode', ending[2]::integer
    ) || jsonb_strip_nulls(jsonb_build_object('timedOutAfterSeconds', ending[3]::numeric))
  )::json;
END $$;--> statement-breakpoint

CREATE FUNCTION pg_temp.details(tool text, input json, body json) RETURNS json LANGUAGE plpgsql AS $$
DECLARE
  succeeded boolean := body->>'status' = 'ok';
  answer json;
  ticket json;
BEGIN
  CASE tool
    WHEN 'shell' THEN RETURN pg_temp.shell_details(body->>'text');
    WHEN 'read_file' THEN
      RETURN CASE WHEN body->'instructed' IS NOT NULL THEN json_build_object('tool', tool, 'instructed', body->'instructed') END;
    WHEN 'ask_user' THEN
      RETURN CASE WHEN succeeded THEN json_build_object('tool', tool, 'answered', body->'unanswered' IS NULL) END;
    WHEN 'sign_off' THEN
      RETURN CASE WHEN succeeded THEN
        json_build_object('tool', tool, 'summary', btrim(coalesce(input->>'summary', ''), E' \t\r\n')) END;
    -- These have no details. Their text is anyone's, and may be JSON that is nested too deeply to parse.
    WHEN 'web_fetch', 'search', 'list_files' THEN RETURN NULL;
    ELSE answer := pg_temp.answer_in(body->>'text');
  END CASE;

  -- A masked secret may have broken the JSON in the text, so the old fields come first.
  IF body->'proposal' IS NOT NULL THEN
    RETURN json_build_object('tool', tool, 'status', 'proposed', 'id', body#>'{proposal,id}', 'revision', body#>'{proposal,revision}');
  END IF;
  IF answer IS NULL AND body->'ticket' IS NULL THEN RETURN NULL; END IF;

  -- The first release noted no versions. As version 0, what it showed or wrote yields to any later note.
  ticket := coalesce(body->'ticket', json_strip_nulls(json_build_object(
    'id', answer->'id',
    'version', 0,
    'how', CASE tool WHEN 'get_ticket' THEN 'shown' ELSE 'written' END,
    'fields', CASE tool
      WHEN 'update_ticket' THEN json_build_object('title', input->'title', 'description', input->'description', 'status', input->'status')
      ELSE json_build_object('title', answer->'title', 'description', coalesce(answer->'description', input->'description'), 'status', answer->'status')
    END
  )));

  RETURN CASE
    WHEN tool IN ('submit_plan', 'propose_orchestration') THEN json_strip_nulls(json_build_object(
      'tool', tool, 'status', answer->'status', 'id', answer->'id', 'revision', answer->'revision', 'secondsLeft', answer->'secondsLeft'))
    WHEN tool = 'exit_plan_mode' THEN json_strip_nulls(json_build_object('tool', tool, 'status', answer->'status', 'note', answer->'note'))
    WHEN tool = 'create_pull_request' THEN json_build_object('tool', tool, 'number', answer->'id', 'url', answer->'url')
    WHEN tool = 'add_review_node' THEN json_build_object('tool', tool, 'isNew', answer->'note' IS NULL)
    WHEN tool = 'list_review_nodes' THEN json_build_object('tool', tool, 'findings', pg_temp.listed(answer->'findings'))
    WHEN tool IN ('confirm_review_node', 'dispute_review_node', 'mark_review_node_fixed') THEN
      json_build_object('tool', tool, 'title', answer->'title')
    WHEN tool = 'finalize_review' THEN json_build_object('tool', tool, 'outcome', answer->'outcome', 'reasons', answer->'reasons')
    WHEN tool = 'list_tickets' THEN json_build_object('tool', tool, 'tickets', pg_temp.listed(answer->'tickets'))
    WHEN tool = 'get_ticket' THEN
      json_build_object('tool', tool, 'ticket', ticket, 'result', answer->'result', 'children', pg_temp.listed(answer->'children'))
    WHEN tool = 'update_ticket' THEN json_build_object('tool', tool, 'ticket', ticket, 'title', coalesce(answer->>'title', ''))
    WHEN tool IN ('create_ticket', 'complete_ticket') THEN json_build_object('tool', tool, 'ticket', ticket)
    WHEN tool = 'send_message' THEN json_build_object('tool', tool, 'entryId', answer->'id')
  END;
END $$;--> statement-breakpoint

CREATE TEMPORARY TABLE calls ON COMMIT DROP AS
SELECT conversation_id, turn_id, seq, row_number() OVER (PARTITION BY entries.id ORDER BY place) AS nth,
  part->>'id' AS id, part->>'name' AS tool,
  CASE WHEN part->>'name' IN ('sign_off', 'create_ticket', 'update_ticket') THEN part->'input' END AS input
FROM entries, json_array_elements(pg_temp.disguised(body::text)->'parts') WITH ORDINALITY AS parts (part, place)
WHERE kind = 'reply' AND part->>'type' = 'call';--> statement-breakpoint
CREATE INDEX ON calls (conversation_id, seq);--> statement-breakpoint
CREATE INDEX ON calls (conversation_id, id);--> statement-breakpoint
ANALYZE calls;--> statement-breakpoint

-- One row at a time, so that the size of the log does not matter, and no body is parsed more often than it must be.
DO $$
DECLARE
  entry record;
  made record;
  stored json;
  field text;
  addition json;
BEGIN
  FOR entry IN SELECT id, conversation_id, turn_id, seq, kind, body FROM entries WHERE kind IN ('result', 'notice', 'ended') LOOP
    stored := pg_temp.disguised(entry.body::text);
    addition := NULL;

    IF entry.kind = 'result' THEN
      SELECT tool, input INTO made FROM calls WHERE conversation_id = entry.conversation_id AND id = stored->>'callId';
      field := 'details';
      -- What a tool of an MCP server answers is its own affair.
      IF strpos(made.tool, '__') = 0 THEN addition := pg_temp.details(made.tool, made.input, stored); END IF;

    ELSIF entry.kind = 'ended' THEN
      field := 'errorCode';
      addition := to_json(CASE
        WHEN stored->>'status' <> 'failed' THEN NULL
        WHEN stored->>'error' ~ 'under Transports' THEN 'transport'
        WHEN stored->>'error' ~ 'under Usage' THEN 'ceiling'
        WHEN stored->>'error' ~ 'raise the cap' THEN 'cap'
        WHEN stored->>'error' ~* 'provider' THEN 'provider'
      END);

    ELSIF stored->>'topic' = 'run' AND stored->'prompt' IS NULL AND stored->'detail' IS NOT NULL THEN
      field := 'markdown';
      addition := 'true';

    ELSIF stored->>'topic' = 'worktree' THEN
      -- A setup was logged during the first call of its turn's last reply that had no result yet.
      field := 'callId';
      SELECT to_json(calls.id) INTO addition FROM calls
      WHERE conversation_id = entry.conversation_id AND turn_id = entry.turn_id
        AND seq = (
          SELECT max(seq) FROM entries
          WHERE conversation_id = entry.conversation_id AND seq < entry.seq AND kind = 'reply')
        AND nth = 1 + (
          SELECT count(*) FROM entries
          WHERE conversation_id = entry.conversation_id AND seq BETWEEN calls.seq AND entry.seq AND kind = 'result');
    END IF;

    CONTINUE WHEN addition IS NULL;
    UPDATE entries SET body = pg_temp.rewritten(stored,
      CASE entry.kind WHEN 'result' THEN ARRAY['proposal', 'standingId', 'ticket', 'contract', 'unanswered', 'instructed'] ELSE '{}' END,
      field, addition)
    WHERE id = entry.id;
  END LOOP;
END $$;--> statement-breakpoint

DROP FUNCTION pg_temp.details, pg_temp.shell_details, pg_temp.listed, pg_temp.units, pg_temp.answer_in, pg_temp.rewritten, pg_temp.disguised;
