package org.inlay.merge.model;

import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;

/** A thing as it is in the common ancestor and on each side. */
public record ThreeWay<T>(T base, T ours, T theirs) {
    public T on(Side side) {
        return side == Side.OURS ? ours : theirs;
    }

    public <R> ThreeWay<R> map(Function<? super T, ? extends R> function) {
        return new ThreeWay<>(function.apply(base), function.apply(ours), function.apply(theirs));
    }

    /** Returns the base, ours and theirs, in that order. */
    public Stream<T> stream() {
        return Stream.of(base, ours, theirs);
    }

    public boolean isChangedOn(Side side) {
        return !Objects.equals(base, on(side));
    }

    /** Whether both sides have changed the thing, and differently. */
    public boolean isConflict() {
        return isChangedOn(Side.OURS) && isChangedOn(Side.THEIRS) && !Objects.equals(ours, theirs);
    }

    /** Returns the side that has changed the thing. If both have, or neither has, that is ours. */
    public Side changedSide() {
        return isChangedOn(Side.THEIRS) && !isChangedOn(Side.OURS) ? Side.THEIRS : Side.OURS;
    }

    /** Returns the value of the {@link #changedSide}. */
    public T merged() {
        return on(changedSide());
    }
}
