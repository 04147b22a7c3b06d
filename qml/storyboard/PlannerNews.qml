import QtQuick
import QtQuick.Layouts
import Dramaturg
import Dramaturg.App

// What the planner is doing or has found, and how that played.
Column {
    id: news

    readonly property StoryboardDesk desk: session.storyboard
    required property Session session

    RowLayout {
        height: 38
        spacing: 10
        width: news.width - 28
        x: 16

        Words {
            Layout.fillWidth: !progress.visible
            objectName: "planSummary"
            text: progress.visible ? qsTr("Planning… %1").arg(counter.effort) : news.desk.summary !== "" ? news.desk.summary : news.desk.isGoal ? qsTr("Complete finds the events that lead to this goal.") : qsTr("Place the events that matter, and Complete fills in the rest.")
        }
        Timer {
            id: counter

            property string effort

            interval: 150
            repeat: true
            running: news.desk.busy

            onTriggered: effort = news.desk.effort()
        }
        ProgressLine {
            id: progress

            desk: news.desk
        }
        Segments {
            current: news.desk.way
            labels: news.desk.ways
            visible: news.desk.ways.length > 1 && !progress.visible

            onPicked: index => news.desk.way = index
        }
    }
    Banner {
        objectName: "noPlan"
        text: news.desk.failure
        width: news.width

        PushButton {
            objectName: "goToFailure"
            outlined: true
            text: qsTr("Go there")
            visible: news.desk.failurePlace !== ""

            onClicked: Workshop.trail.go(news.desk.failurePlace)
        }
    }
    Banner {
        glyph: "shuffle"
        isAlarm: false
        objectName: "wayDifference"
        text: news.desk.difference
        width: news.width
    }
    Banner {
        glyph: "slash-circle"
        isAlarm: false
        objectName: "leftOut"
        text: news.desk.leftOut
        width: news.width
    }
    Banner {
        glyph: isAlarm ? "exclamation-triangle-fill" : "check2"
        isAlarm: news.desk.broke
        objectName: "howItPlayed"
        text: news.desk.verdict
        width: news.width

        PushButton {
            objectName: "boardInRun"
            outlined: true
            text: news.desk.broke ? qsTr("See why") : qsTr("Read it")
            tip: qsTr("Open this story in Run")

            onClicked: {
                news.session.playback.select(news.desk.keyPage);
                news.session.workspace = Session.Run;
            }
        }
        PushButton {
            glyph: "share"
            iconOnly: true
            objectName: "boardInSift"
            outlined: true
            text: qsTr("Open its causal graph")

            onClicked: {
                news.session.playback.select(news.desk.keyPage);
                news.session.workspace = Session.Sift;
            }
        }
    }
    Rule {
        width: news.width
    }
}
