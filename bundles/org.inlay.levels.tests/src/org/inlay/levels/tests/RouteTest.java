package org.inlay.levels.tests;

import static org.assertj.core.api.Assertions.assertThat;

import org.inlay.levels.values.Course;
import org.inlay.levels.values.Route;
import org.junit.jupiter.api.Test;

class RouteTest {
    private static final Route BEND = Route.parse("0,0 160,0 160,160");

    @Test
    void aStraightCourseHasThePointsAsItsCorners() {
        assertThat(BEND.course(false).corners()).map(Course.Corner::rounded).isEqualTo(BEND.points());
        assertThat(BEND.length()).isEqualTo(320);
        assertThat(BEND.at(200)).isEqualTo(new Route.Place(160, 40, Math.PI / 2));
    }

    @Test
    void aCurvePassesThroughEachPointWithoutASharpTurn() {
        Course curve = BEND.course(true);
        assertThat(curve.corners()).hasSize(33);
        assertThat(curve.corners().get(8)).isEqualTo(new Course.Corner(80, -10));
        assertThat(curve.corners().get(16)).isEqualTo(new Course.Corner(160, 0));
        assertThat(curve.at(1000).y()).isEqualTo(160);
        for (int distance = 1; distance < curve.length(); distance++) {
            assertThat(Math.abs(
                            curve.at(distance).angle() - curve.at(distance - 1).angle()))
                    .isLessThan(0.4);
        }
    }

    @Test
    void aCurveOfOneOrTwoPointsIsStraight() {
        assertThat(Route.parse("5,6").course(true).at(9)).isEqualTo(new Route.Place(5, 6, Math.PI / 2));
        assertThat(Route.parse("0,0 100,0").course(true).at(30)).isEqualTo(new Route.Place(30, 0, 0));
    }
}
