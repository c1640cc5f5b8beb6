package org.inlay.tables.ui.grid;

import java.util.Optional;
import org.inlay.core.Ref;

/** A value that is offered while a cell is edited, with the resource that it names, if any. */
public record Proposal(String text, Optional<Ref> picture) {}
