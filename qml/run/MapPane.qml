import QtQuick
import QtQuick.Layouts
import Dramaturg
import Dramaturg.App

Pane {
    id: pane

    required property Playback playback
    property bool showsList: false

    note: width < 760 ? "" : map.summary
    canFill: true
    title: qsTr("Stage map")

    tools: [
        ZoomButtons {
            id: zoom

            showsButtons: pane.width >= 680
            visible: !pane.showsList

            onFitted: map.fit()
            onZoomed: factor => map.zoomBy(factor)
        },
        Segments {
            current: pane.showsList ? 1 : 0
            labels: [qsTr("Map"), qsTr("List")]

            onPicked: index => pane.showsList = index === 1
        }
    ]

    Rectangle {
        anchors.fill: parent
        color: Theme.canvas
        visible: !pane.showsList

        StageMap {
            id: map

            activeFocusOnTab: true
            anchors.bottomMargin: legend.height - 4
            anchors.fill: parent
            objectName: "map"
            playback: pane.playback
            Accessible.description: qsTr("The List button shows the same as text.")
            Accessible.name: qsTr("Stage map")
            Accessible.role: Accessible.Graphic

            Keys.forwardTo: [zoom]

            CanvasTip {
                area: map.tipArea
                text: map.tip
            }
        }
        RowLayout {
            id: legend

            anchors.bottom: parent.bottom
            height: 24
            spacing: 5
            width: parent.width - 28
            x: 14

            LegendMark {
                colour: Theme.accent
                glyph: "circle"
                text: qsTr("witnessed p. %1").arg(pane.playback.pageOnStage.toString())
                visible: pane.playback.pageOnStage > 0 && map.trip === ""
            }
            LegendMark {
                colour: Theme.accent
                glyph: "arrow-right"
                text: map.trip
                visible: map.trip !== ""
            }
            LegendMark {
                glyph: "eye-fill"
                text: qsTr("spying")
            }
            LegendMark {
                glyph: "star-fill"
                text: qsTr("protagonist")
            }
            LegendMark {
                glyph: "box"
                text: qsTr("props")
            }
            Words {
                Layout.fillWidth: true
                color: Theme.textMuted
                font: Theme.caption
                horizontalAlignment: Text.AlignRight
                text: map.offstage === "" ? "" : qsTr("Offstage: %1").arg(map.offstage)
            }
        }
    }
    SceneList {
        anchors.fill: parent
        playback: visible ? pane.playback : null
        visible: pane.showsList
    }
}
