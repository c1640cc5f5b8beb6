package org.inlay.launcher;

import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Runs the IDE for no argument or one folder, and otherwise a command. It never writes into the installation. */
public final class Launcher {
    /** Put before each of the user's arguments, so that Equinox does not take one such as {@code -data} for its own. */
    private static final String PREFIX = "arg:";

    private static final int BAD_INPUT = 2;

    /** The product starts Declarative Services and the event admin above this level. No built-in command uses them. */
    private static final String LEVEL_WITHOUT_SERVICES = "4";

    private final Installation installation;

    private Launcher(Installation installation) {
        this.installation = installation;
    }

    public static void main(String[] arguments) {
        System.setProperty("java.awt.headless", "true");
        int status;
        try {
            Installation installation = Installation.ofThisJar();
            status = new Launcher(installation).run(List.of(arguments));
            SharedClasses.update(installation);
        } catch (IOException | ReflectiveOperationException | URISyntaxException | InvalidPathException e) {
            printError("cannot start: " + e);
            status = BAD_INPUT;
        }
        System.exit(status);
    }

    private int run(List<String> arguments) throws IOException, ReflectiveOperationException {
        if (arguments.size() > 1 || arguments.size() == 1 && !new File(arguments.get(0)).isDirectory()) {
            return runCommand(arguments);
        }
        if (hasDisplay()) {
            return runEquinox(
                    List.of("-data", "@noDefault", "-persistState", "false", "-clearPersistedState"), arguments);
        }
        int status = arguments.isEmpty() ? 0 : runWithoutDisplay(arguments.get(0));
        printError(
                "there is no display, so the IDE stays closed. To get its window, run this on a desktop or over \"ssh -X\". For the commands, see inlay --help.");
        return status;
    }

    private int runWithoutDisplay(String folder) throws IOException, ReflectiveOperationException {
        boolean isProject = new File(folder, "inlay.yaml").isFile();
        int status = runCommand(List.of(isProject ? "build" : "check", folder));
        if (isProject && status == 0) {
            printError(folder + " has no errors, and the engine's files are up to date.");
        } else if (!isProject && status != BAD_INPUT) {
            printError("to build this folder, adopt it first: inlay init " + folder);
        }
        return status;
    }

    private int runCommand(List<String> arguments) throws IOException, ReflectiveOperationException {
        if (installation.dropins().isEmpty()) {
            System.setProperty("osgi.startLevel", LEVEL_WITHOUT_SERVICES);
        }
        return runEquinox(List.of("-data", "@none", "-application", "org.inlay.cli.application"), arguments);
    }

    private int runEquinox(List<String> options, List<String> arguments)
            throws IOException, ReflectiveOperationException {
        System.setProperty(
                "inlay.dropins",
                installation.dropins().stream().map(Path::toString).collect(Collectors.joining("\n")));
        System.setProperty(
                "org.eclipse.equinox.simpleconfigurator.exclusiveInstallation",
                "false"); // or it would uninstall the drop-ins
        System.setProperty(
                "osgi.frameworkParentClassloader", "current"); // so that the unsigned framework is found first
        try (ConfigurationArea configuration = ConfigurationArea.claim(installation.state());
                URLClassLoader loader = equinoxLoader(configuration)) {
            Stream<String> common = Stream.of(
                    "-nosplash",
                    "-install",
                    installation.home().toString(),
                    "-configuration",
                    configuration.folder().toString());
            String[] all = Stream.of(
                            common, options.stream(), arguments.stream().map(PREFIX::concat))
                    .flatMap(part -> part)
                    .toArray(String[]::new);
            Class<?> main = loader.loadClass("org.eclipse.equinox.launcher.Main");
            return (Integer) main.getMethod("run", String[].class)
                    .invoke(main.getConstructor().newInstance(), (Object) all);
        }
    }

    private URLClassLoader equinoxLoader(ConfigurationArea configuration) throws IOException {
        List<URL> jars = new ArrayList<>();
        for (Path jar : installation.equinox()) {
            jars.add(UnsignedJar.copyOf(jar, configuration.folder()).toUri().toURL());
        }
        return new URLClassLoader(jars.toArray(URL[]::new), ClassLoader.getPlatformClassLoader());
    }

    private static boolean hasDisplay() {
        return !System.getProperty("os.name").equals("Linux")
                || Stream.of("DISPLAY", "WAYLAND_DISPLAY")
                        .map(System::getenv)
                        .anyMatch(value -> value != null && !value.isEmpty());
    }

    private static void printError(String message) {
        System.err.println("inlay: " + message);
    }
}
