ALTER TABLE "review_nodes" ADD COLUMN "suggestion_dropped" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "reviews" ADD COLUMN "last_fix" json;--> statement-breakpoint
-- Every dispute counted when these verdicts were given. As text, because JSON functions refuse a \u0000 anywhere in
-- the value. Inside a string a quote is escaped, so only the key can match.
UPDATE "verdicts" SET "inputs" = regexp_replace(
	"inputs"::text, '"disputed":\s*(true|false)', '"disputed":\1,"disputeCounts":\1', 'g'
)::json;--> statement-breakpoint
-- From now on a dispute counts if it is a built-in reviewer's, a pipeline agent's or an operator's. Any other asks.
UPDATE "review_nodes" AS node SET "opinions" = (
	SELECT json_agg(opinion || jsonb_build_object('weight', CASE
		WHEN opinion->>'stance' = 'confirms'
			OR EXISTS (
				SELECT FROM "members"
				WHERE "workspace_id" = node."workspace_id" AND "user_id"::text = opinion#>>'{by,id}'
					AND "role" IN ('operator', 'admin')
			)
			OR EXISTS (
				SELECT FROM "agents", "reviews"
				WHERE "agents"."id"::text = opinion#>>'{by,id}' AND "reviews"."id" = node."review_id"
					AND ("agents"."role" IS NOT NULL OR "reviews"."subject" = 'own')
			)
		THEN 'counts' ELSE 'asks'
	END) ORDER BY place)
	FROM jsonb_array_elements(node."opinions"::jsonb) WITH ORDINALITY AS listed (opinion, place)
) WHERE json_array_length("opinions") > 0;--> statement-breakpoint
-- A duplicate of a duplicate now points at the finding that was kept in the end.
WITH RECURSIVE family AS (
	SELECT "id", "id" AS kept FROM "review_nodes" WHERE "merged_into" IS NULL
	UNION ALL
	SELECT node."id", kept FROM "review_nodes" AS node JOIN family ON node."merged_into" = family."id"
)
UPDATE "review_nodes" AS node SET "merged_into" = kept FROM family WHERE family."id" = node."id" AND "merged_into" <> kept;
