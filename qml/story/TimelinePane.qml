import QtQuick
import QtQuick.Layouts
import Dramaturg
import Dramaturg.App

Pane {
    id: pane

    required property Playback playback

    function frameMatch(): void {
        timeline.frameMatch();
    }

    implicitHeight: Math.max(40 + timeline.implicitHeight + minimap.height, 170)
    note: timeline.summary
    ruled: false
    tip: qsTr("The Historybook: every event, as long as it lasts.")
    canFill: true
    title: qsTr("Timeline")

    tools: [
        LegendSwitch {
            id: schemes

            objectName: "showSchemes"
            stroke: "followed"
            text: qsTr("schemes")
            tip: qsTr("Show or hide the lane of schemes")
            visible: timeline.hasSchemes
        },
        LegendSwitch {
            id: plans

            objectName: "showPlans"
            stroke: "heard"
            text: qsTr("planned")
            tip: qsTr("Show or hide the plans that are waiting")
        },
        LegendSwitch {
            id: witnesses

            objectName: "showWitnesses"
            text: qsTr("witnessed")
            tip: qsTr("Show or hide a tick where an actor witnessed something")
        },
        LegendSwitch {
            id: travel

            objectName: "showTravel"
            stroke: "enabled"
            text: qsTr("travelling")
            tip: qsTr("Show or hide journeys")
        },
        Field {
            id: filter

            Layout.leftMargin: 6
            Layout.rightMargin: 6
            glyph: "funnel"
            implicitWidth: 190
            objectName: "filter"
            placeholderText: qsTr("Verb, tag, name or outcome")
            Accessible.name: qsTr("Filter the timeline")

            Keys.onEscapePressed: {
                clear();
                timeline.forceActiveFocus();
            }
            onAccepted: timeline.forceActiveFocus()
        },
        Segments {
            current: timeline.byStage ? 1 : 0
            labels: [qsTr("Actors"), qsTr("Stages")]

            onPicked: index => timeline.byStage = index === 1
        },
        ZoomButtons {
            id: zoom

            objectName: "timelineZoom"

            onFitted: timeline.fit()
            onZoomed: factor => timeline.zoomBy(factor)
        }
    ]

    Timeline {
        id: timeline

        activeFocusOnTab: true
        anchors.bottomMargin: minimap.height
        anchors.fill: parent
        filter: filter.text
        objectName: "timeline"
        playback: pane.playback
        showsPlans: plans.checked
        showsSchemes: schemes.checked
        showsTravel: travel.checked
        showsWitnesses: witnesses.checked
        Accessible.description: qsTr("Left and Right select an event; Enter goes to it.")
        Accessible.name: qsTr("Timeline")
        Accessible.role: Accessible.Chart

        Keys.forwardTo: [zoom]
        Keys.onLeftPressed: selectNeighbour(-1)
        Keys.onEnterPressed: pane.playback.goToPage(pane.playback.selectedPage)
        Keys.onReturnPressed: pane.playback.goToPage(pane.playback.selectedPage)
        Keys.onRightPressed: selectNeighbour(1)

        Rectangle {
            color: Theme.accent
            height: parent.height
            visible: timeline.activeFocus
            width: 2
        }
        CanvasScroller {
            height: parent.height - 24
            shown: timeline.scrollPosition
            size: timeline.scrollSize

            onDragged: share => timeline.scrollPosition = share
        }
        CanvasTip {
            area: timeline.tipArea
            text: timeline.tip
        }
    }
    Minimap {
        id: minimap

        anchors.bottom: parent.bottom
        height: 32
        objectName: "minimap"
        playback: pane.playback
        timeline: timeline
        width: parent.width
        Accessible.name: qsTr("The whole story")
        Accessible.role: Accessible.Chart
    }
}
