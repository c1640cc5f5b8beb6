package org.inlay.ui;

import java.util.List;

/**
 * A workbench part that tells which resources are selected in it. Rename, Find Usages and the other
 * {@link ResourceActions} work on those while the part is active.
 */
public interface ResourceSelectionProvider {
    /** Returns the selection as references, index entries or model objects. */
    List<?> selectedResources();
}
