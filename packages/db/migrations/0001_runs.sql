CREATE TABLE "pipelines" (
	"id" uuid PRIMARY KEY NOT NULL,
	"workspace_id" uuid NOT NULL,
	"created_at" timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
	"name" text NOT NULL,
	"nodes" json NOT NULL,
	"removed_at" timestamp with time zone
);
--> statement-breakpoint
CREATE TABLE "projects" (
	"id" uuid PRIMARY KEY NOT NULL,
	"workspace_id" uuid NOT NULL,
	"created_at" timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
	"name" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "proposal_comments" (
	"id" uuid PRIMARY KEY NOT NULL,
	"workspace_id" uuid NOT NULL,
	"created_at" timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
	"proposal_id" uuid NOT NULL,
	"node_key" text NOT NULL,
	"user_id" uuid NOT NULL,
	"text" text NOT NULL,
	"sent_at" timestamp with time zone
);
--> statement-breakpoint
CREATE TABLE "runs" (
	"id" uuid PRIMARY KEY NOT NULL,
	"workspace_id" uuid NOT NULL,
	"created_at" timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
	"name" text NOT NULL,
	"pipeline_id" uuid,
	"proposal_id" uuid,
	"started_by" uuid NOT NULL,
	"space_id" uuid NOT NULL,
	"conversation_id" uuid,
	"origin" json,
	"status" text DEFAULT 'running' NOT NULL,
	"pause" json,
	"awaits_more" boolean DEFAULT false NOT NULL,
	"budget" json NOT NULL,
	"autonomy" text NOT NULL,
	"max_parallel" integer NOT NULL,
	"ended_at" timestamp with time zone,
	CONSTRAINT "runs_one_per_proposal" UNIQUE("proposal_id")
);
--> statement-breakpoint
CREATE TABLE "step_attempts" (
	"id" uuid PRIMARY KEY NOT NULL,
	"workspace_id" uuid NOT NULL,
	"created_at" timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
	"run_id" uuid NOT NULL,
	"step_id" uuid NOT NULL,
	"status" text DEFAULT 'running' NOT NULL,
	"operation_id" uuid,
	"claim" json,
	"reminded" boolean DEFAULT false NOT NULL,
	"send_backs" integer DEFAULT 0 NOT NULL,
	"summary" text,
	"output" text,
	"ended_at" timestamp with time zone
);
--> statement-breakpoint
CREATE TABLE "steps" (
	"id" uuid PRIMARY KEY NOT NULL,
	"workspace_id" uuid NOT NULL,
	"created_at" timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
	"run_id" uuid NOT NULL,
	"key" text NOT NULL,
	"title" text NOT NULL,
	"body" text NOT NULL,
	"depends_on" text[] NOT NULL,
	"extras" json NOT NULL,
	"retries_left" integer DEFAULT 0 NOT NULL,
	"continue_on_fail" boolean DEFAULT false NOT NULL,
	"status" text DEFAULT 'pending' NOT NULL,
	"ticket_id" uuid,
	"agent_id" uuid,
	"space_id" uuid,
	"conversation_id" uuid,
	CONSTRAINT "steps_one_per_key" UNIQUE("run_id","key")
);
--> statement-breakpoint
CREATE TABLE "tickets" (
	"id" uuid PRIMARY KEY NOT NULL,
	"workspace_id" uuid NOT NULL,
	"created_at" timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
	"project_id" uuid,
	"parent_id" uuid,
	"title" text NOT NULL,
	"description" text NOT NULL,
	"status" text DEFAULT 'open' NOT NULL,
	"result" text,
	"agent_id" uuid,
	"filed_in" uuid,
	"run_id" uuid,
	"key" text
);
--> statement-breakpoint
ALTER TABLE "agents" ADD COLUMN "run_id" uuid;--> statement-breakpoint
ALTER TABLE "agents" ADD COLUMN "role" text;--> statement-breakpoint
ALTER TABLE "operations" ADD COLUMN "run_id" uuid;--> statement-breakpoint
ALTER TABLE "operations" ADD COLUMN "output" text;--> statement-breakpoint
ALTER TABLE "proposal_revisions" ADD COLUMN "user_id" uuid;--> statement-breakpoint
ALTER TABLE "proposal_revisions" ADD COLUMN "rewind_of" integer;--> statement-breakpoint
ALTER TABLE "proposals" ADD COLUMN "approved_keys" text[] DEFAULT '{}' NOT NULL;--> statement-breakpoint
ALTER TABLE "proposals" ADD COLUMN "changes_requested" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "rules" ADD COLUMN "run_id" uuid;--> statement-breakpoint
ALTER TABLE "spaces" ADD COLUMN "run_id" uuid;--> statement-breakpoint
ALTER TABLE "spaces" ADD COLUMN "ticket_id" uuid;--> statement-breakpoint
ALTER TABLE "turns" ADD COLUMN "run_id" uuid;--> statement-breakpoint
ALTER TABLE "pipelines" ADD CONSTRAINT "pipelines_workspace_id_workspaces_id_fk" FOREIGN KEY ("workspace_id") REFERENCES "public"."workspaces"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "projects" ADD CONSTRAINT "projects_workspace_id_workspaces_id_fk" FOREIGN KEY ("workspace_id") REFERENCES "public"."workspaces"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "proposal_comments" ADD CONSTRAINT "proposal_comments_workspace_id_workspaces_id_fk" FOREIGN KEY ("workspace_id") REFERENCES "public"."workspaces"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "proposal_comments" ADD CONSTRAINT "proposal_comments_proposal_id_proposals_id_fk" FOREIGN KEY ("proposal_id") REFERENCES "public"."proposals"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "proposal_comments" ADD CONSTRAINT "proposal_comments_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "runs" ADD CONSTRAINT "runs_workspace_id_workspaces_id_fk" FOREIGN KEY ("workspace_id") REFERENCES "public"."workspaces"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "runs" ADD CONSTRAINT "runs_pipeline_id_pipelines_id_fk" FOREIGN KEY ("pipeline_id") REFERENCES "public"."pipelines"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "runs" ADD CONSTRAINT "runs_proposal_id_proposals_id_fk" FOREIGN KEY ("proposal_id") REFERENCES "public"."proposals"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "runs" ADD CONSTRAINT "runs_started_by_users_id_fk" FOREIGN KEY ("started_by") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "runs" ADD CONSTRAINT "runs_space_id_spaces_id_fk" FOREIGN KEY ("space_id") REFERENCES "public"."spaces"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "runs" ADD CONSTRAINT "runs_conversation_id_conversations_id_fk" FOREIGN KEY ("conversation_id") REFERENCES "public"."conversations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "step_attempts" ADD CONSTRAINT "step_attempts_workspace_id_workspaces_id_fk" FOREIGN KEY ("workspace_id") REFERENCES "public"."workspaces"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "step_attempts" ADD CONSTRAINT "step_attempts_run_id_runs_id_fk" FOREIGN KEY ("run_id") REFERENCES "public"."runs"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "step_attempts" ADD CONSTRAINT "step_attempts_step_id_steps_id_fk" FOREIGN KEY ("step_id") REFERENCES "public"."steps"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "step_attempts" ADD CONSTRAINT "step_attempts_operation_id_operations_id_fk" FOREIGN KEY ("operation_id") REFERENCES "public"."operations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "steps" ADD CONSTRAINT "steps_workspace_id_workspaces_id_fk" FOREIGN KEY ("workspace_id") REFERENCES "public"."workspaces"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "steps" ADD CONSTRAINT "steps_run_id_runs_id_fk" FOREIGN KEY ("run_id") REFERENCES "public"."runs"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "steps" ADD CONSTRAINT "steps_ticket_id_tickets_id_fk" FOREIGN KEY ("ticket_id") REFERENCES "public"."tickets"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "steps" ADD CONSTRAINT "steps_agent_id_agents_id_fk" FOREIGN KEY ("agent_id") REFERENCES "public"."agents"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "steps" ADD CONSTRAINT "steps_space_id_spaces_id_fk" FOREIGN KEY ("space_id") REFERENCES "public"."spaces"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "steps" ADD CONSTRAINT "steps_conversation_id_conversations_id_fk" FOREIGN KEY ("conversation_id") REFERENCES "public"."conversations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "tickets" ADD CONSTRAINT "tickets_workspace_id_workspaces_id_fk" FOREIGN KEY ("workspace_id") REFERENCES "public"."workspaces"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "tickets" ADD CONSTRAINT "tickets_project_id_projects_id_fk" FOREIGN KEY ("project_id") REFERENCES "public"."projects"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "tickets" ADD CONSTRAINT "tickets_parent_id_tickets_id_fk" FOREIGN KEY ("parent_id") REFERENCES "public"."tickets"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "tickets" ADD CONSTRAINT "tickets_agent_id_agents_id_fk" FOREIGN KEY ("agent_id") REFERENCES "public"."agents"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "tickets" ADD CONSTRAINT "tickets_filed_in_spaces_id_fk" FOREIGN KEY ("filed_in") REFERENCES "public"."spaces"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "pipelines_workspace_id_id_index" ON "pipelines" USING btree ("workspace_id","id");--> statement-breakpoint
CREATE INDEX "projects_workspace_id_id_index" ON "projects" USING btree ("workspace_id","id");--> statement-breakpoint
CREATE INDEX "proposal_comments_proposal_id_index" ON "proposal_comments" USING btree ("proposal_id");--> statement-breakpoint
CREATE INDEX "runs_workspace_id_id_index" ON "runs" USING btree ("workspace_id","id");--> statement-breakpoint
CREATE INDEX "runs_workspace_id_status_index" ON "runs" USING btree ("workspace_id","status");--> statement-breakpoint
CREATE INDEX "step_attempts_run_id_index" ON "step_attempts" USING btree ("run_id");--> statement-breakpoint
CREATE INDEX "step_attempts_workspace_id_id_index" ON "step_attempts" USING btree ("workspace_id","id");--> statement-breakpoint
CREATE UNIQUE INDEX "step_attempts_one_running" ON "step_attempts" USING btree ("step_id") WHERE "step_attempts"."status" = 'running';--> statement-breakpoint
CREATE INDEX "steps_space_id_index" ON "steps" USING btree ("space_id");--> statement-breakpoint
CREATE INDEX "tickets_workspace_id_id_index" ON "tickets" USING btree ("workspace_id","id");--> statement-breakpoint
CREATE INDEX "tickets_project_id_index" ON "tickets" USING btree ("project_id");--> statement-breakpoint
CREATE INDEX "tickets_run_id_index" ON "tickets" USING btree ("run_id");--> statement-breakpoint
ALTER TABLE "proposal_revisions" ADD CONSTRAINT "proposal_revisions_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "operations_run_id_index" ON "operations" USING btree ("run_id");--> statement-breakpoint
CREATE INDEX "proposals_workspace_id_status_index" ON "proposals" USING btree ("workspace_id","status");--> statement-breakpoint
CREATE INDEX "spaces_run_id_index" ON "spaces" USING btree ("run_id");--> statement-breakpoint
CREATE INDEX "spaces_ticket_id_index" ON "spaces" USING btree ("ticket_id");--> statement-breakpoint
CREATE INDEX "turns_run_id_index" ON "turns" USING btree ("run_id");