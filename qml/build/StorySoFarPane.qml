pragma ComponentBehavior: Bound
import QtQuick
import Dramaturg
import Dramaturg.App

Pane {
    id: pane

    required property bool isBehind
    required property StorySoFar story

    tip: qsTr("Told again after every edit. Click a sentence to edit its verb.")
    title: qsTr("Story so far")

    tools: [
        Rectangle {
            color: Theme.accentSoft
            implicitHeight: 20
            implicitWidth: count.width + 16
            radius: 4
            visible: pane.story.changes > 0

            Words {
                id: count

                anchors.centerIn: parent
                color: Theme.accent
                font: Theme.caption
                objectName: "changes"
                text: pane.story.changes === 1 ? qsTr("1 line changed") : qsTr("%1 lines changed").arg(pane.story.changes.toString())
            }
        },
        LanguageButton {},
        LogSwitch {}
    ]

    Connections {
        function onTold(): void {
            if (pane.story.firstChange >= 0)
                lines.positionViewAtIndex(Math.max(0, pane.story.firstChange - 2), ListView.Beginning);
            if (pane.story.firstChangedPassage >= 0)
                paragraphs.show(pane.story.firstChangedPassage);
        }

        target: pane.story
    }
    Remark {
        id: notice

        font: pane.story.lines.count === 0 ? Theme.body : Theme.caption
        leftPadding: 16
        objectName: "storyNotice"
        rightPadding: 16
        text: {
            if (pane.isBehind)
                return pane.story.lines.count > 0 ? qsTr("Showing the last version that had no errors") : qsTr("The story will be told here once the errors are mended.");
            return pane.story.lines.count > 0 ? "" : qsTr("Nothing happens yet. Give a verb an urge, or put it in a lexicon or the opening.");
        }
        topPadding: 10
    }
    ProseView {
        id: paragraphs

        anchors.fill: lines
        objectName: "proseSoFar"
        prose: pane.story.prose
        visible: !Preferences.showsLog
        Accessible.name: pane.title

        onPicked: passage => {
            if (pane.story.verbOf(passage) !== "")
                Navigation.go(pane.story.verbOf(passage));
        }
        onStepped: direction => scrollTo(contentY + 44 * direction)
    }
    List {
        id: lines

        activeFocusOnTab: true
        anchors.bottomMargin: closing.height
        anchors.fill: parent
        anchors.topMargin: (notice.visible ? notice.height : 0) + 6
        model: pane.story.lines
        objectName: "storySoFar"
        visible: Preferences.showsLog
        Accessible.name: pane.title
        Accessible.role: Accessible.List

        delegate: Pressable {
            id: line

            required property bool isGone
            required property bool isNew
            required property int minute
            required property string verb
            required property string words

            enabled: verb !== ""
            fill: isNew ? Theme.accentSoft : isGone ? Theme.raised : "transparent"
            focusPolicy: Qt.NoFocus
            leftInset: 8
            leftPadding: 44
            objectName: isNew ? "newLine" : isGone ? "goneLine" : "sameLine"
            outline: ListView.isCurrentItem && lines.activeFocus ? Theme.accent : "transparent"
            rightInset: 9
            rightPadding: isNew || isGone ? 48 : 16
            text: words
            topInset: 1
            verticalPadding: 3
            width: lines.width

            contentItem: Words {
                color: line.isNew ? Theme.text : line.isGone ? Theme.textMuted : Theme.textSecondary
                font: line.isGone ? Theme.proseGone : Theme.prose
                lineHeight: 0.88
                text: line.words
                wraps: true
            }

            onClicked: Navigation.go(verb)

            Words {
                color: Theme.textMuted
                font: Theme.caption
                text: line.minute < 0 ? "…" : line.minute.toString()
                x: 16
                y: 9
            }
            Words {
                anchors.right: parent.right
                anchors.rightMargin: 16
                color: line.isNew ? Theme.accent : Theme.textMuted
                font: Theme.caption
                text: line.isNew ? qsTr("new") : line.isGone ? qsTr("gone") : ""
                y: 9
            }
        }
    }
    Remark {
        id: closing

        anchors.bottom: parent.bottom
        font: Theme.caption
        leftPadding: 16
        padding: 6
        text: pane.story.closing
    }
}
