<?xml version="1.0" encoding="UTF-8"?>
<!-- Read by Maven where the plugin is declared with <extensions>true</extensions>. -->
<component-set>
  <components>
    <component>
      <role>org.apache.maven.AbstractMavenLifecycleParticipant</role>
      <role-hint>fluxpoint</role-hint>
      <implementation>dev.fluxpoint.maven.CexExtension</implementation>
    </component>
    <component>
      <role>org.apache.maven.execution.MojoExecutionListener</role>
      <role-hint>fluxpoint</role-hint>
      <implementation>dev.fluxpoint.maven.CexExtension$Listener</implementation>
    </component>
  </components>
</component-set>
