package org.inlay.ui;

import java.util.Comparator;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.commands.ExecutionException;
import org.eclipse.core.commands.common.NotDefinedException;
import org.eclipse.core.runtime.Platform;
import org.eclipse.jface.action.IContributionItem;
import org.eclipse.jface.action.Separator;
import org.eclipse.ui.PlatformUI;
import org.inlay.core.problems.Refusal;
import org.inlay.ui.references.ResourceCommands;

/** Base handler for a command on the current project. The Project menu lists the commands in its category by name. */
public abstract class ProjectCommand extends AbstractHandler {
    static final String CATEGORY = "org.inlay.ui.projectCommands";

    /** Commands whose names start with one of these words come last, in one group for each word. */
    private static final List<String> GROUPS = List.of("Import", "Export");

    /** @throws Refusal to show the reason in a dialog */
    protected abstract void run(String command, OpenProject open);

    @Override
    public final Object execute(ExecutionEvent event) throws ExecutionException {
        try {
            RefusalDialogs.attempt(
                    event.getCommand().getName().replace("…", ""),
                    () -> run(event.getCommand().getId(), OpenProjects.requireCurrent()));
        } catch (NotDefinedException e) {
            throw new ExecutionException(event.getCommand().getId(), e);
        }
        return null;
    }

    /** Builds the menu items from the extension registry, so that no command has to be loaded. */
    static Stream<IContributionItem> items() {
        return Stream.of(Platform.getExtensionRegistry().getConfigurationElementsFor("org.eclipse.ui.commands"))
                .filter(element -> CATEGORY.equals(element.getAttribute("categoryId")))
                .sorted(Comparator.comparing(element -> element.getAttribute("name")))
                .collect(Collectors.groupingBy(
                        element -> GROUPS.indexOf(element.getAttribute("name").split(" ")[0]),
                        TreeMap::new,
                        Collectors.toList()))
                .values()
                .stream()
                .flatMap(group -> Stream.concat(
                        Stream.of(new Separator()),
                        group.stream()
                                .map(element -> ResourceCommands.item(
                                        PlatformUI.getWorkbench().getWorkbenchWindows()[0],
                                        element.getAttribute("id"),
                                        null))));
    }
}
