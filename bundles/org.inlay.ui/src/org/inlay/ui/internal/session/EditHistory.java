package org.inlay.ui.internal.session;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.gef.commands.Command;
import org.eclipse.gef.commands.CommandStack;
import org.inlay.core.Document;
import org.inlay.core.Project;
import org.inlay.core.SnapshotDelta;

/**
 * The undo stack of an open document, which survives reloads of that document.
 *
 * <p>The steps change the objects of one model. If a reloaded document differs from that model only in names, it adopts
 * the model, and the steps stay valid. Otherwise the model is set aside with its steps. Both are restored when the
 * files match the model again, for example once the operation that changed them is undone.
 */
public final class EditHistory {
    private static final int MOST_SET_ASIDE = 8;
    /** The events that every GEF sends. GEF 3.2 sends none for a flush or a save, so the stack reports those itself. */
    private static final int AFTER_STEP = CommandStack.POST_EXECUTE | CommandStack.POST_UNDO | CommandStack.POST_REDO;

    /** @param done how many of the steps can be undone; the others can be redone */
    private record Steps(EObject root, List<Command> commands, int done) {}

    private final CommandStack stack = new CommandStack() {
        @Override
        public void flush() {
            super.flush();
            changed();
        }

        @Override
        public void markSaveLocation() {
            super.markSaveLocation();
            changed();
        }
    };
    private final Deque<Steps> setAside = new ArrayDeque<>();
    /** Weak, so that an edit is collected when the stack drops it. */
    private final Set<RecordingEditCommand> edits = Collections.newSetFromMap(new WeakHashMap<>());

    private final Map<Command, Long> times = new WeakHashMap<>();
    private final UndoReferenceTracker references;
    private final Runnable listener;
    private EObject root;
    private boolean isRebuilding;

    /** @param listener called after each edit, undo, redo and save */
    EditHistory(Project project, Runnable listener) {
        this.listener = listener;
        references = new UndoReferenceTracker(project);
        stack.addCommandStackEventListener(event -> {
            if (!isRebuilding && event.getCommand() != null) {
                times.put(unwrap(event.getCommand()), FileOperationHistory.now());
            }
            if ((event.getDetail() & AFTER_STEP) != 0) {
                changed();
            }
        });
    }

    CommandStack stack() {
        return stack;
    }

    /** When a step of the stack was last done or undone, by {@link FileOperationHistory#now}. */
    public long timeOf(Command step) {
        return times.getOrDefault(unwrap(step), 0L);
    }

    boolean isEmpty() {
        return stack.getCommands().length == 0 && setAside.isEmpty();
    }

    Command command(String label, Runnable change) {
        return new RecordingEditCommand(label, root, change, edit -> {
            edits.add(edit);
            references.remember(Stream.concat(UndoReferenceTracker.targetsIn(root), edit.references()));
        });
    }

    /**
     * See {@link UndoReferenceTracker#applyRenames}.
     *
     * @param isReloaded whether the model has the new names already. After a swap they look like old ones.
     */
    void followRenames(SnapshotDelta delta, boolean isReloaded) {
        references.applyRenames(delta, () -> {
            Set<EObject> current =
                    isReloaded ? UndoReferenceTracker.targetsIn(root).collect(Collectors.toSet()) : Set.of();
            return Stream.concat(
                            UndoReferenceTracker.targetsIn(root),
                            edits.stream().flatMap(RecordingEditCommand::references))
                    .filter(target -> !current.contains(target));
        });
        if (isReloaded && !edits.isEmpty()) {
            references.remember(UndoReferenceTracker.targetsIn(root));
        }
    }

    /** Switches to a reloaded document. The previous one must have no unsaved changes. */
    void moveTo(Document next) {
        List<Command> commands = Stream.of(stack.getCommands())
                .map(step -> unwrap((Command) step))
                .toList();
        if (!commands.isEmpty()) {
            setAside.push(new Steps(
                    root,
                    commands,
                    stack.getUndoCommand() == null ? 0 : commands.indexOf(unwrap(stack.getUndoCommand())) + 1));
        }
        Steps steps = new Steps(next.root(), List.of(), 0);
        for (Iterator<Steps> earlier = setAside.iterator(); earlier.hasNext(); ) {
            Steps candidate = earlier.next();
            if (next.adopt(candidate.root())) {
                earlier.remove();
                steps = candidate;
                break;
            }
        }
        if (setAside.size() > MOST_SET_ASIDE) {
            setAside.removeLast();
        }
        root = steps.root();
        rebuild(steps);
    }

    /** Refills the stack. GEF can do that only by executing and undoing, so the steps do nothing meanwhile. */
    private void rebuild(Steps steps) {
        isRebuilding = true;
        try {
            stack.flush();
            steps.commands().forEach(command -> stack.execute(new Restored(command)));
            IntStream.range(steps.done(), steps.commands().size()).forEach(step -> stack.undo());
            stack.markSaveLocation();
        } finally {
            isRebuilding = false;
        }
        if (!steps.commands().isEmpty()) {
            references.remember(UndoReferenceTracker.targetsIn(root));
        }
    }

    private void changed() {
        if (!isRebuilding) {
            listener.run();
        }
    }

    private static Command unwrap(Command step) {
        return step instanceof Restored restored ? restored.command : step;
    }

    /** A step that was executed before it was put on the stack. */
    private final class Restored extends Command {
        private final Command command;

        Restored(Command command) {
            super(command.getLabel());
            this.command = command;
        }

        @Override
        public boolean canUndo() {
            return isRebuilding || command.canUndo();
        }

        @Override
        public void undo() {
            if (!isRebuilding) {
                command.undo();
            }
        }

        @Override
        public void redo() {
            command.redo();
        }
    }
}
