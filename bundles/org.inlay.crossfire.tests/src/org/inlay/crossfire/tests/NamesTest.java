package org.inlay.crossfire.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.inlay.crossfire.names.CrossfireDirections;
import org.inlay.crossfire.names.FaceName;
import org.inlay.crossfire.names.ImageName;
import org.inlay.crossfire.names.Joins;
import org.inlay.crossfire.names.WallObjectName;
import org.inlay.crossfire.names.Wedge;
import org.inlay.sprites.model.Direction;
import org.inlay.sprites.model.Facing;
import org.inlay.sprites.values.Cell;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NamesTest {
    @ParameterizedTest
    @CsvSource({
        "awall_F.111,awall_F,1,1,1",
        "troll.x72,troll,-1,7,2",
        "fire.10R,fire,1,0,27",
        "a-b.Z8Z,a-b,35,8,35",
        "mark.000,mark,0,0,0"
    })
    void aFacesNameMeansItsDigitsAndTheyMakeIt(String name, String stem, int part, int direction, int phase) {
        assertThat(FaceName.parse(name)).contains(new FaceName(stem, part, direction, phase));
        assertThat(new FaceName(stem, part, direction, phase)).hasToString(name);
    }

    @Test
    void aPhaseMayBeInLowerCaseAndLittleElseIsForgiven() {
        assertThat(FaceName.parse("bar.11u").orElseThrow().phase()).isEqualTo(30);
        assertThat(Stream.of("bar", "bar.11", "bar.1111", ".111", "b r.111", "bar.y11", "a.b.111")
                        .map(FaceName::parse))
                .allMatch(Optional::isEmpty);
        assertThatThrownBy(() -> new FaceName("a", 1, 1, 36)).hasMessageContaining("35");
    }

    @Test
    void anImagesSetIsTheThirdFieldFromTheEnd() {
        assertThat(ImageName.parse("a.b.clsc.x11.PNG")).contains(new ImageName("a.b.x11", Optional.of("clsc")));
        assertThat(ImageName.parse("mdoor.111.png")).contains(new ImageName("mdoor.111", Optional.empty()));
        assertThat(ImageName.parse("logs1.png")).isEmpty();
        assertThat(new ImageName("awall_F.111", Optional.of("base"))).hasToString("awall_F.base.111.png");
        assertThat(new ImageName("awall_F.111", Optional.empty())).hasToString("awall_F.111.png");
    }

    @ParameterizedTest
    @CsvSource({"3,6,1,2", "2,3,1,0", "3,4,1,0", "2,6,2,1", "3,9,2,2"})
    void partsCountRowByRow(int columns, int part, int row, int column) {
        assertThat(new FaceName("a", part, 1, 1).cellIn(columns)).isEqualTo(new Cell(row, column));
        assertThat(FaceName.partOn(new Cell(row, column), columns)).isEqualTo(part);
    }

    @ParameterizedTest
    @CsvSource({
        "1,000000000,1",
        "2,000001111,37",
        "3,000000000,111",
        "4,000112233,1357",
        "8,001234567,12345678",
        "9,012345678,012345678"
    })
    void eachDirectionShowsItsRun(int runs, String shown, String usual) {
        assertThat(IntStream.rangeClosed(0, 8)
                        .mapToObj(direction -> String.valueOf(CrossfireDirections.runFor(runs, direction)))
                        .collect(Collectors.joining()))
                .isEqualTo(shown);
        assertThat(IntStream.range(0, runs)
                        .mapToObj(run -> String.valueOf(CrossfireDirections.directionOfRun(runs, run)))
                        .collect(Collectors.joining()))
                .isEqualTo(usual);
    }

    @Test
    void directionsRunClockwiseFromNorth() {
        assertThat(Stream.of(0, 1, 4, 7, 9)
                        .map(CrossfireDirections::facing)
                        .map(facing -> facing.map(Facing::getLiteral).orElse("-")))
                .containsExactly("-", "North", "Southeast", "West", "-");
        assertThat(Facing.VALUES)
                .allMatch(facing -> CrossfireDirections.facing(CrossfireDirections.direction(facing))
                        .equals(Optional.of(facing)));
        assertThat(CrossfireDirections.TwoWayOrientation.values()[0].facing()).isEqualTo(Facing.WEST);
    }

    @ParameterizedTest
    @CsvSource({
        "0,nothing,_0",
        "1,N,_1_2",
        "2,E,_1_4",
        "3,N E,_2_2_1",
        "4,S,_1_1",
        "5,N S,_2_1_1",
        "6,E S,_2_2_2",
        "7,N E S,_3_2",
        "8,W,_1_3",
        "9,N W,_2_2_4",
        "A,E W,_2_1_2",
        "B,N E W,_3_1",
        "C,S W,_2_2_3",
        "D,N S W,_3_4",
        "E,E S W,_3_3",
        "F,N E S W,_4",
        "05,SE NW,_2_051",
        "0A,NE SW,_2_0A1",
        "18,N SW,_2_181",
        "82,NE W,_2_821",
        "FF,N NE E SE S SW W NW,_8_FF1"
    })
    void aPicturesMasksAndItsObjectsSuffixMeanTheSame(String masks, String meaning, String suffix) {
        Joins joins = Joins.parseMasks(masks).orElseThrow();
        assertThat(joins).hasToString(meaning);
        assertThat(joins.maskCode()).isEqualTo(masks);
        assertThat(WallObjectName.of("white_wall", joins)).hasToString("white_wall" + suffix);
        assertThat(WallObjectName.parse("white_wall" + suffix)).contains(WallObjectName.of("white_wall", joins));
    }

    @Test
    void windowsAndFillsHaveNamesOfTheirOwn() {
        assertThat(WallObjectName.parse("awall_win1").orElseThrow().joins()).hasToString("N S");
        assertThat(new WallObjectName("awall", Joins.of(Direction.E, Direction.W), WallObjectName.Form.WINDOW, 1))
                .hasToString("awall_win2");
        assertThat(WallObjectName.parse("dirtroad_2_053").orElseThrow().part()).isEqualTo(3);
        assertThat(new WallObjectName("road", Joins.of(Direction.N), WallObjectName.Form.EXTENDED, 1))
                .hasToString("road_1_101");
        assertThat(Stream.of("dirtroad_3_051", "wall_5", "wall", "wall_win3").map(WallObjectName::parse))
                .allMatch(Optional::isEmpty);
        assertThatThrownBy(() -> new WallObjectName("a", Joins.NONE, WallObjectName.Form.WINDOW, 1))
                .isInstanceOf(IllegalArgumentException.class);
        assertThat(Stream.of(Wedge.values())
                        .map(wedge -> wedge + " " + wedge.diagonal().maskCode() + " "
                                + wedge.diagonal().riverCode() + " " + wedge.part()))
                .containsExactly("NE 05 48 2", "SE 0A 26 3", "SW 05 48 3", "NW 0A 26 2");
        assertThat(Wedge.of(Joins.parseRiver("26").orElseThrow(), 2)).contains(Wedge.NW);
    }

    @Test
    void aRiversDigitsAreDirections() {
        assertThat(Stream.of("18", "367", "05", "00", "62")
                        .map(code -> Joins.parseRiver(code).orElseThrow())
                        .map(joins -> joins + " " + joins.riverCode()))
                .containsExactly("N NW 18", "E SW W 367", "S 05", "nothing 00", "NE SW 26");
        assertThat(Stream.of("1", "11", "19", "10", "131", "A5").map(Joins::parseRiver))
                .allMatch(Optional::isEmpty);
    }

    @Test
    void everyCaseComesBackFromEachOfItsNames() {
        for (Joins joins : IntStream.range(0, 256).mapToObj(Joins::new).toList()) {
            assertThat(Joins.parseMasks(joins.maskCode())).contains(joins);
            assertThat(Joins.parseRiver(joins.riverCode())).contains(joins);
            assertThat(WallObjectName.parse(WallObjectName.of("w", joins).toString())
                            .orElseThrow()
                            .joins())
                    .isEqualTo(joins);
        }
    }
}
