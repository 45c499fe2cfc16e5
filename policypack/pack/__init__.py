"""The two ways to run under Pulumi's engine: our own analyzer, and policies for the SDK's stock one."""
