CREATE TABLE "github_connections" (
	"id" uuid PRIMARY KEY NOT NULL,
	"workspace_id" uuid NOT NULL,
	"created_at" timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
	"api_url" text NOT NULL,
	"web_url" text NOT NULL,
	"login" text NOT NULL,
	"sealed_token" text NOT NULL,
	"sealed_webhook_secret" text,
	"connected_by" uuid NOT NULL,
	CONSTRAINT "github_connections_one_per_workspace" UNIQUE("workspace_id")
);
--> statement-breakpoint
CREATE TABLE "github_tokens" (
	"id" uuid PRIMARY KEY NOT NULL,
	"workspace_id" uuid NOT NULL,
	"created_at" timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
	"user_id" uuid NOT NULL,
	"login" text NOT NULL,
	"sealed_token" text NOT NULL,
	CONSTRAINT "github_tokens_one_per_person" UNIQUE("workspace_id","user_id")
);
--> statement-breakpoint
CREATE TABLE "review_nodes" (
	"id" uuid PRIMARY KEY NOT NULL,
	"workspace_id" uuid NOT NULL,
	"created_at" timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
	"review_id" uuid NOT NULL,
	"kind" text NOT NULL,
	"priority" text,
	"confidence" double precision,
	"title" text NOT NULL,
	"body" text NOT NULL,
	"anchor" json,
	"anchored_at" text NOT NULL,
	"suggestion" text,
	"found_in" text NOT NULL,
	"authors" json NOT NULL,
	"axes" text[] DEFAULT '{}' NOT NULL,
	"opinions" json DEFAULT '[]'::json NOT NULL,
	"status" text DEFAULT 'open' NOT NULL,
	"closing" json,
	"merged_into" uuid,
	"fingerprint" text
);
--> statement-breakpoint
CREATE TABLE "review_rounds" (
	"id" uuid PRIMARY KEY NOT NULL,
	"workspace_id" uuid NOT NULL,
	"created_at" timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
	"review_id" uuid NOT NULL,
	"number" integer NOT NULL,
	"run_id" uuid,
	"head_sha" text NOT NULL,
	"tree" text NOT NULL,
	"merge_base" text NOT NULL,
	"parts" json DEFAULT '[]'::json NOT NULL,
	"exempt" json DEFAULT '[]'::json NOT NULL,
	"scan" json,
	"ci" json,
	"ci_read_at" timestamp with time zone,
	"check_run" json,
	"summary" text,
	"finalized_at" timestamp with time zone,
	CONSTRAINT "review_rounds_one_per_run" UNIQUE("run_id"),
	CONSTRAINT "review_rounds_in_order" UNIQUE("review_id","number")
);
--> statement-breakpoint
CREATE TABLE "reviews" (
	"id" uuid PRIMARY KEY NOT NULL,
	"workspace_id" uuid NOT NULL,
	"created_at" timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
	"space_id" uuid NOT NULL,
	"repo_id" uuid NOT NULL,
	"subject" text NOT NULL,
	"number" integer,
	"pull" json,
	"source_space_id" uuid,
	"title" text NOT NULL,
	"state" text DEFAULT 'open' NOT NULL,
	"merged_on" text,
	"closed_at" timestamp with time zone,
	"base_ref" text NOT NULL,
	"base_sha" text NOT NULL,
	"head_ref" text NOT NULL,
	"head_sha" text NOT NULL,
	"due" text,
	"asked_by" uuid NOT NULL,
	"round_id" uuid,
	"verdict_id" uuid,
	"problem" text,
	"github_problem" text,
	"status_sent" text,
	"published" json,
	"requests_changes" boolean DEFAULT false NOT NULL,
	CONSTRAINT "reviews_one_per_space" UNIQUE("space_id"),
	CONSTRAINT "reviews_one_per_source" UNIQUE("source_space_id"),
	CONSTRAINT "reviews_one_per_pull" UNIQUE("repo_id","number")
);
--> statement-breakpoint
CREATE TABLE "verdicts" (
	"id" uuid PRIMARY KEY NOT NULL,
	"workspace_id" uuid NOT NULL,
	"created_at" timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
	"review_id" uuid NOT NULL,
	"round_id" uuid NOT NULL,
	"head_sha" text NOT NULL,
	"outcome" text NOT NULL,
	"inputs" json NOT NULL,
	"judgement" json NOT NULL
);
--> statement-breakpoint
ALTER TABLE "repos" ADD COLUMN "review_settings" json;--> statement-breakpoint
ALTER TABLE "runs" ADD COLUMN "review_id" uuid;--> statement-breakpoint
ALTER TABLE "worktrees" ADD COLUMN "instructions_from" text;--> statement-breakpoint
ALTER TABLE "worktrees" ADD COLUMN "is_fork" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "worktrees" ADD COLUMN "pull_request" json;--> statement-breakpoint
ALTER TABLE "github_connections" ADD CONSTRAINT "github_connections_workspace_id_workspaces_id_fk" FOREIGN KEY ("workspace_id") REFERENCES "public"."workspaces"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "github_connections" ADD CONSTRAINT "github_connections_connected_by_users_id_fk" FOREIGN KEY ("connected_by") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "github_tokens" ADD CONSTRAINT "github_tokens_workspace_id_workspaces_id_fk" FOREIGN KEY ("workspace_id") REFERENCES "public"."workspaces"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "github_tokens" ADD CONSTRAINT "github_tokens_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "review_nodes" ADD CONSTRAINT "review_nodes_workspace_id_workspaces_id_fk" FOREIGN KEY ("workspace_id") REFERENCES "public"."workspaces"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "review_nodes" ADD CONSTRAINT "review_nodes_review_id_reviews_id_fk" FOREIGN KEY ("review_id") REFERENCES "public"."reviews"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "review_nodes" ADD CONSTRAINT "review_nodes_merged_into_review_nodes_id_fk" FOREIGN KEY ("merged_into") REFERENCES "public"."review_nodes"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "review_rounds" ADD CONSTRAINT "review_rounds_workspace_id_workspaces_id_fk" FOREIGN KEY ("workspace_id") REFERENCES "public"."workspaces"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "review_rounds" ADD CONSTRAINT "review_rounds_review_id_reviews_id_fk" FOREIGN KEY ("review_id") REFERENCES "public"."reviews"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "review_rounds" ADD CONSTRAINT "review_rounds_run_id_runs_id_fk" FOREIGN KEY ("run_id") REFERENCES "public"."runs"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "reviews" ADD CONSTRAINT "reviews_workspace_id_workspaces_id_fk" FOREIGN KEY ("workspace_id") REFERENCES "public"."workspaces"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "reviews" ADD CONSTRAINT "reviews_space_id_spaces_id_fk" FOREIGN KEY ("space_id") REFERENCES "public"."spaces"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "reviews" ADD CONSTRAINT "reviews_repo_id_repos_id_fk" FOREIGN KEY ("repo_id") REFERENCES "public"."repos"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "reviews" ADD CONSTRAINT "reviews_source_space_id_spaces_id_fk" FOREIGN KEY ("source_space_id") REFERENCES "public"."spaces"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "reviews" ADD CONSTRAINT "reviews_asked_by_users_id_fk" FOREIGN KEY ("asked_by") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "verdicts" ADD CONSTRAINT "verdicts_workspace_id_workspaces_id_fk" FOREIGN KEY ("workspace_id") REFERENCES "public"."workspaces"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "verdicts" ADD CONSTRAINT "verdicts_review_id_reviews_id_fk" FOREIGN KEY ("review_id") REFERENCES "public"."reviews"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "verdicts" ADD CONSTRAINT "verdicts_round_id_review_rounds_id_fk" FOREIGN KEY ("round_id") REFERENCES "public"."review_rounds"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "review_nodes_review_id_index" ON "review_nodes" USING btree ("review_id");--> statement-breakpoint
CREATE INDEX "review_nodes_workspace_id_created_at_index" ON "review_nodes" USING btree ("workspace_id","created_at");--> statement-breakpoint
CREATE INDEX "reviews_workspace_id_id_index" ON "reviews" USING btree ("workspace_id","id");--> statement-breakpoint
CREATE INDEX "reviews_repo_id_state_index" ON "reviews" USING btree ("repo_id","state");--> statement-breakpoint
CREATE UNIQUE INDEX "reviews_one_per_branch" ON "reviews" USING btree ("repo_id","base_ref","head_ref") WHERE "reviews"."subject" = 'branch';--> statement-breakpoint
CREATE INDEX "verdicts_workspace_id_id_index" ON "verdicts" USING btree ("workspace_id","id");--> statement-breakpoint
CREATE INDEX "verdicts_review_id_index" ON "verdicts" USING btree ("review_id");--> statement-breakpoint
CREATE INDEX "verdicts_round_id_index" ON "verdicts" USING btree ("round_id");