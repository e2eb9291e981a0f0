-- A reviewer that has yet to start has no stored range, so its diff becomes the end of its brief. As text, because JSON
-- functions refuse a \u0000 anywhere in the value. Inside a string a quote is escaped, so only the key can match.
UPDATE "steps" SET "extras" = regexp_replace("extras"::text, '",\s*"diff":\s*"', '\\n\\n')::json
WHERE "body" = 'reviewer' AND "extras"::text ~ '",\s*"diff":\s*"';
