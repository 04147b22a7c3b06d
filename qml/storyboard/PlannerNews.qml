import QtQuick
import QtQuick.Layouts
import Dramaturg
import Dramaturg.App

// What the planner is doing or has found, and how that played.
Column {
    id: news

    readonly property StoryboardModel planner: workspace.planner
    required property StoryboardWorkspace workspace

    RowLayout {
        height: 38
        spacing: 10
        width: news.width - 28
        x: 16

        Words {
            Layout.fillWidth: !progress.visible
            objectName: "planSummary"
            text: progress.visible ? qsTr("Planning… %1").arg(counter.effort) : news.planner.summary !== "" ? news.planner.summary : news.planner.isGoal ? qsTr("Complete finds the events that lead to this goal.") : qsTr("Place the events that matter, and Complete fills in the rest.")
        }
        Timer {
            id: counter

            property string effort

            interval: 150
            repeat: true
            running: news.planner.busy

            onTriggered: effort = news.planner.effort()
        }
        ProgressLine {
            id: progress

            work: news.planner
        }
        Segments {
            current: news.planner.way
            labels: news.planner.ways
            visible: news.planner.ways.length > 1 && !progress.visible

            onPicked: index => news.planner.way = index
        }
        LinkButton {
            glyph: news.planner.showsKept ? "x" : "pin-angle"
            objectName: "keepCompletion"
            text: news.planner.showsKept ? qsTr("Let go") : qsTr("Keep")
            tip: news.planner.showsKept ? qsTr("This completion is saved with the world. Take it out again.") : qsTr("Save this completion with the world. It is used for as long as it works.")
            visible: news.planner.fresh && !news.planner.isGoal && !progress.visible

            onClicked: news.planner.toggleKept()
        }
    }
    Banner {
        objectName: "noPlan"
        text: news.planner.failure
        width: news.width

        PushButton {
            objectName: "goToFailure"
            outlined: true
            text: qsTr("Go there")
            visible: news.planner.failurePlace !== ""

            onClicked: Navigation.go(news.planner.failurePlace)
        }
    }
    Banner {
        glyph: "shuffle"
        isAlarm: false
        objectName: "wayDifference"
        text: news.planner.difference
        width: news.width
    }
    Banner {
        glyph: "slash-circle"
        isAlarm: false
        objectName: "leftOut"
        text: news.planner.leftOut
        width: news.width
    }
    Banner {
        glyph: isAlarm ? "exclamation-triangle-fill" : "check2"
        isAlarm: news.planner.broke
        objectName: "howItPlayed"
        text: news.planner.verdict
        width: news.width

        PushButton {
            objectName: "boardInRun"
            outlined: true
            text: news.planner.broke ? qsTr("See why") : qsTr("Read it")
            tip: qsTr("Open this story in Run")

            onClicked: {
                news.workspace.playback.select(news.planner.keyPage);
                news.workspace.switchWanted("run");
            }
        }
        PushButton {
            glyph: "share"
            iconOnly: true
            objectName: "boardInSift"
            outlined: true
            text: qsTr("Open its causal graph")

            onClicked: {
                news.workspace.playback.select(news.planner.keyPage);
                news.workspace.switchWanted("sift");
            }
        }
    }
    Rule {
        width: news.width
    }
}
