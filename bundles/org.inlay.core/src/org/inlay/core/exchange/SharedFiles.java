package org.inlay.core.exchange;

/** Implemented by an exporter whose game engine rewrites some of its files. Such a file is never a conflict. */
public interface SharedFiles {
    /** Whether the engine rewrites the file at a relative path. */
    boolean isShared(String path);
    /**
     * Returns what a shared file must hold, given what it holds now and what the exporter would write into a new one.
     */
    byte[] merge(byte[] existing, byte[] exported);
}
