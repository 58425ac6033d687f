import dev.fluxpoint.it.Sandbox

// The builds that the loop starts need the plugin too, and the log that grows beside them is nobody's work.
def project = new Sandbox(basedir, localRepositoryPath)
project.write('.mvn/maven.config',
        "-Dmaven.repo.local=$localRepositoryPath\n-Daether.enhancedLocalRepository.trackingFilename=_untracked\n")
project.commit()

return System.getenv('FLUXPOINT_LOOP') != null
