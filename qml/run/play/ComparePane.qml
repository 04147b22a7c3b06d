pragma ComponentBehavior: Bound
import QtQuick
import Dramaturg
import Dramaturg.App

Pane {
    id: pane

    component Side: Pressable {
        id: side

        required property color mark
        required property bool same

        enabled: text !== ""
        horizontalPadding: 10
        tip: qsTr("Go to this event")
        verticalPadding: 4

        contentItem: Words {
            color: side.same ? Theme.textMuted : Theme.text
            font: Theme.body
            text: side.text
            wraps: true
        }

        Rule {
            color: side.mark
            height: side.height - 6
            visible: !side.same && side.text !== ""
            width: 2
            y: 3
        }
    }

    required property BranchModel branches
    readonly property bool hasOther: branches.otherName !== ""
    readonly property real sideWidth: Math.floor((width - 64) / 2)

    note: hasOther ? branches.parting : ""
    tip: qsTr("Two branches side by side, from where they part. What both tell is faint.")
    title: qsTr("Compare")
    topic: "playing.md#what-if"

    tools: ProgressLine {
        work: pane.branches
    }

    Binding {
        property: "comparing"
        target: pane.branches
        value: pane.visible
    }
    Remark {
        padding: 16
        text: pane.hasOther ? "" : qsTr("There is only one branch so far. Ask “what if” under Branches, or rewind a choice and take another, and the two stories appear here side by side.")
    }
    Remark {
        objectName: "alike"
        padding: 16
        text: pane.hasOther && pane.branches.alike ? qsTr("These two tell the same story, event for event. What sets them apart made no difference to anything that anybody did.") : ""
        y: names.height
    }
    Row {
        id: names

        height: 38
        spacing: 10
        visible: pane.hasOther
        x: 48

        Chooser {
            id: other

            anchors.verticalCenter: parent.verticalCenter
            objectName: "otherBranch"
            text: pane.branches.otherName
            width: pane.sideWidth - 4

            onClicked: pane.branches.offerOther(other)
        }
        Words {
            anchors.verticalCenter: parent.verticalCenter
            color: Theme.accent
            font: Theme.rowTitle
            leftPadding: 10
            text: pane.branches.ownName
            width: pane.sideWidth - 10
        }
    }
    List {
        id: pairs

        anchors.bottomMargin: closings.height
        anchors.fill: parent
        anchors.topMargin: names.height
        model: pane.branches.pairs
        objectName: "pairs"
        visible: pane.hasOther
        Accessible.name: qsTr("The two stories")
        Accessible.role: Accessible.Table

        delegate: Row {
            id: pair

            required property int index
            required property int minute
            required property string otherText
            required property string ownText
            required property bool same

            spacing: 6

            Words {
                color: Theme.textMuted
                font: Theme.caption
                leftPadding: 16
                text: pair.minute
                topPadding: 6
                width: 42
            }
            Side {
                mark: Theme.edge
                objectName: "other " + pair.index
                same: pair.same
                text: pair.otherText
                width: pane.sideWidth

                onClicked: pane.branches.open(pair.index, false)
            }
            Side {
                mark: Theme.accent
                objectName: "own " + pair.index
                same: pair.same
                text: pair.ownText
                width: pane.sideWidth

                onClicked: pane.branches.open(pair.index, true)
            }
        }
    }
    Row {
        id: closings

        anchors.bottom: parent.bottom
        leftPadding: 58
        padding: 6
        spacing: 16
        visible: pane.hasOther

        Words {
            color: Theme.textMuted
            font: Theme.proseAside
            text: pane.branches.otherClosing
            width: pane.sideWidth - 10
        }
        Words {
            color: Theme.textMuted
            font: Theme.proseAside
            text: pane.branches.ownClosing
            width: pane.sideWidth - 10
        }
    }
}
