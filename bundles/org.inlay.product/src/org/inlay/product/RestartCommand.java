package org.inlay.product;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Properties;

/** The command line that starts the IDE again, as Eclipse's native launcher would. */
public final class RestartCommand {
    private static final String FIRST_THREAD = "-XstartOnFirstThread";

    private RestartCommand() {}

    /**
     * @param system Java's system properties
     * @param javaOptions the options that the virtual machine reports
     * @param project the folder to open
     */
    public static List<String> of(Properties system, List<String> javaOptions, Optional<Path> project) {
        List<String> command = new ArrayList<>();
        String nativeLauncher = system.getProperty("jpackage.app-path");
        if (nativeLauncher == null) {
            command.add(Path.of(system.getProperty("java.home"), "bin", "java").toString());
            // SWT needs this option on macOS. The java program takes it, so the virtual machine never reports it.
            if (system.getProperty("os.name").startsWith("Mac")) {
                command.add(FIRST_THREAD);
            }
            command.addAll(javaOptions);
            command.addAll(List.of("-jar", system.getProperty("java.class.path")));
        } else {
            command.add(nativeLauncher);
        }
        project.map(Path::toString).ifPresent(command::add);
        return command;
    }
}
