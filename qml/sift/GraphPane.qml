pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Dramaturg
import Dramaturg.App

Pane {
    id: pane

    required property SiftModel sifter
    readonly property GraphPresenter graph: sifter.graph
    required property Playback playback
    readonly property bool showsCauses: graph.rumour === 0 && graph.puzzle === 0
    property bool showsList: false

    note: graph.summary
    objectName: "graphPane"
    tip: qsTr("Causes are to the left of what they led to. Double-click an event to centre on it; a + opens what is folded. Each event is a page of the Historybook, and “p. 7” is the seventh.")
    canFill: true
    title: graph.puzzle > 0 ? qsTr("Puzzle chart") : qsTr("Causal graph")

    tools: [
        PushButton {
            glyph: "x"
            ink: Theme.accent
            objectName: "leaveRumour"
            text: qsTr("Back to causes")
            visible: !pane.showsCauses

            onClicked: pane.graph.showRumour(0)
        },
        PushButton {
            enabled: pane.playback.selectedPage > 0
            glyph: "puzzle"
            iconOnly: pane.width < 760
            objectName: "showPuzzle"
            text: qsTr("Puzzle chart")
            tip: qsTr("Puzzle chart: only what the ending depended on or, before the end, the selected event")
            visible: pane.showsCauses

            onClicked: pane.graph.showPuzzle()
        },
        Picker {
            currentIndex: pane.graph.depth
            implicitWidth: 84
            model: [qsTr("0 links"), qsTr("1 link"), qsTr("2 links"), qsTr("3 links"), qsTr("4 links"), qsTr("5 links"), qsTr("6 links")]
            objectName: "depth"
            tip: qsTr("How far from the centre it is unfolded")
            visible: pane.showsCauses
            Accessible.name: qsTr("Depth")

            onActivated: index => pane.graph.depth = index
        },
        Segments {
            current: pane.showsList ? 1 : 0
            labels: [qsTr("Graph"), qsTr("List")]

            onPicked: index => pane.showsList = index === 1
        },
        PushButton {
            id: save

            enabled: pane.graph.summary !== ""
            objectName: "exportGraph"
            text: qsTr("Save as…")
            tip: qsTr("The match or the graph, as prose or a picture")

            onClicked: pane.sifter.offerExport(save)
        }
    ]

    GraphCanvas {
        id: canvas

        activeFocusOnTab: true
        anchors.bottomMargin: legend.height
        anchors.fill: parent
        graph: pane.graph
        objectName: "graph"
        visible: !pane.showsList
        Accessible.description: qsTr("The List button shows the same as text.")
        Accessible.name: pane.title
        Accessible.role: Accessible.Graphic

        Keys.forwardTo: [zoom]

        Remark {
            font: Theme.body
            padding: 16
            text: pane.playback.selectedPage !== 0 ? "" : pane.playback.atEnd ? qsTr("This story has no events. To sift a log from another game, open it with Ctrl+O.") : qsTr("Nothing has happened yet. Press Play, or open a log from another game with Ctrl+O.")
        }
    }
    GraphList {
        anchors.fill: canvas
        graph: pane.graph
        playback: pane.playback
        visible: pane.showsList
    }
    Rectangle {
        anchors.horizontalCenter: parent.horizontalCenter
        border.color: Theme.accent
        color: Theme.panel
        height: 36
        radius: 8
        visible: pane.playback.markCount > 0
        width: marked.width + 16
        y: canvas.height - 44

        RowLayout {
            id: marked

            anchors.centerIn: parent

            Words {
                text: qsTr("%1 marked").arg(pane.playback.markCount.toString())
            }
            PushButton {
                objectName: "patternFromMarks"
                primary: true
                text: qsTr("Make a pattern")

                onClicked: pane.sifter.patternFromMarks()
            }
            PushButton {
                enabled: pane.playback.markCount === 2
                objectName: "showPath"
                outlined: true
                text: qsTr("Path between")

                onClicked: pane.graph.showPath()
            }
            PushButton {
                glyph: "x"
                iconOnly: true
                text: qsTr("Clear the marks")

                onClicked: pane.playback.clearMarks()
            }
        }
    }
    RowLayout {
        id: legend

        anchors.bottom: parent.bottom
        height: 34
        spacing: 2
        width: parent.width - 16
        x: 10

        Repeater {
            model: ["reaction", "heard", "about", "enabled", "followed", "learned"]

            LegendSwitch {
                required property int index
                required property string modelData

                horizontalPadding: 4
                objectName: "kind " + modelData
                stroke: modelData
                text: modelData
                tip: qsTr("Show or hide this kind of cause")
                visible: pane.graph.puzzle === 0

                onCheckedChanged: pane.graph.showKind(index, checked)
            }
        }
        Words {
            Layout.fillWidth: true
            Layout.preferredWidth: 0
            color: Theme.textMuted
            font: Theme.caption
            horizontalAlignment: Text.AlignRight
            text: width < 130 ? "" : pane.showsList ? qsTr("Space marks events") : qsTr("Ctrl+click marks events")
        }
        ZoomButtons {
            id: zoom

            visible: !pane.showsList

            onFitted: canvas.fitAll()
            onZoomed: factor => canvas.zoom(factor)
        }
    }
}
