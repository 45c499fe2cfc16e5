"""Says what a type from another package is: a plain resource, a component that we can read, or one that we cannot."""

import os
from pathlib import Path
from typing import Any

from policypack.sources.pulumi.project import Project, entry, section
from policypack.sources.pulumi.scalars import load_pulumi_yaml
from policypack.support.yamlfile import YamlMap

# Only a package's schema tells a provider's resource from a component, and we have none. These are public providers.
_PROVIDER_NAMES = """
    aiven akamai alicloud archive artifactory auth0 aws aws-native azure azure-native azuread azuredevops civo cloudamqp
    cloudflare cloudinit command confluentcloud consul databricks datadog dbtcloud digitalocean dnsimple docker ec
    fastly gcp github gitlab google-native harness hcloud kafka keycloak kong linode mailgun minio mongodbatlas mysql
    newrelic nomad ns1 null oci okta openstack opsgenie pagerduty postgresql pulumi pulumiservice rabbitmq rancher2
    random signalfx slack snowflake splunk std sumologic tailscale time tls vault vsphere
"""
_PROVIDERS = frozenset(_PROVIDER_NAMES.split())


class Packages:
    def __init__(self, project: Project) -> None:
        self.project = project
        self._components: dict[str, dict[str, YamlMap]] = {}

    def component(self, token: str) -> YamlMap | None:
        """Its template, if it is written in YAML in a local folder."""
        package, name = token.partition(":")[0], token.rpartition(":")[2]
        if package not in self._components:
            source = self._declaration(package)[0]
            self._components[package] = _components_in(self.project.folder / source) if source else {}
        return self._components[package].get(name.lower())

    def may_build_spot(self, token: str) -> bool:
        """For a type that is neither Spot's nor a component that we can read."""
        package, module, kind = token.split(":")
        source, parameters = self._declaration(package)
        plugin = source.partition("@")[0].rpartition("/")[2]
        if plugin == "terraform-provider":
            return "spotinst" in parameters  # Spot's provider, under a name of the project's choosing.
        is_bridged = module.partition("/")[2].lower() == kind.lower()  # As in aws:s3/bucket:Bucket.
        is_own_plugin = source.startswith((".", "/")) or plugin == "terraform-module"
        return is_own_plugin or not (is_bridged or package in _PROVIDERS)

    def _declaration(self, package: str) -> tuple[str, str]:
        """Its source and its parameters, each as text."""
        document = self.project.document
        written: Any = section(document, "packages").get(package)
        if isinstance(written, dict):
            return str(written.get("source") or ""), str(written.get("parameters"))
        for plugin in entry(section(document, "plugins"), "providers", list) or ():
            if isinstance(plugin, dict) and plugin.get("name") == package:
                return str(plugin.get("path") or ""), ""
        return str(written or ""), ""


def _components_in(folder: Path) -> dict[str, YamlMap]:
    """Pulumi merges every YAML file of a plugin's folder."""
    if not os.path.isfile(folder / "PulumiPlugin.yaml"):
        return {}
    runtime = load_pulumi_yaml(folder / "PulumiPlugin.yaml").get("runtime")
    if (runtime.get("name") if isinstance(runtime, dict) else runtime) != "yaml":
        return {}
    files = sorted(file for file in folder.glob("*.yaml") if file.is_file())
    sections = (section(load_pulumi_yaml(file), "components") for file in files)
    return {name.lower(): section(components, name) for components in sections for name in components}
