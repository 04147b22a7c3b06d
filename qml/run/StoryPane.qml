pragma ComponentBehavior: Bound
import QtQuick
import Dramaturg
import Dramaturg.App

Pane {
    id: pane

    required property Playback playback
    required property PlayerModel player
    required property CommandModel typing
    readonly property bool showsLog: Preferences.showsLog || story.isTranscript
    // Whether the author is shown only what the player knows.
    required property bool veiled

    ruled: false
    canFill: true
    title: qsTr("Story")

    tools: [
        Words {
            color: Theme.textMuted
            rightPadding: 4
            text: qsTr("As known to")
            visible: !pane.veiled && pane.width > 560
        },
        Picker {
            currentIndex: story.reader
            model: story.readers
            objectName: "reader"
            tip: qsTr("An actor knows only what they have witnessed or been told.")
            visible: !pane.veiled
            Accessible.name: qsTr("As known to")

            onActivated: index => story.reader = index
        },
        LanguageButton {},
        LogSwitch {
            visible: !story.isTranscript
        },
        PushButton {
            glyph: pane.veiled ? "eye" : "eye-slash"
            objectName: "backstage"
            text: pane.veiled ? qsTr("Go backstage") : qsTr("Player’s view")
            tip: pane.veiled ? qsTr("Keep playing, but see everything: the map, the timeline and why") : qsTr("See only what the protagonist knows")
            visible: pane.player.played

            onClicked: pane.player.backstage = pane.veiled
        },
        PushButton {
            glyph: "controller"
            ink: Theme.accent
            objectName: "playAs"
            text: pane.player.played ? qsTr("Stop playing") : pane.player.protagonist.name === "" ? qsTr("Play a part") : qsTr("Play as %1").arg(pane.player.protagonist.name.slice(0, 20))
            tip: pane.player.played ? qsTr("Watch the story instead. Your choices stay under Branches.") : qsTr("Start this story again, making the protagonist’s choices yourself")

            onClicked: pane.player.setPlayed(!pane.player.played)
        }
    ]

    StoryPresenter {
        id: story

        asPlayer: pane.veiled
        playback: pane.playback
        prefersLog: Preferences.showsLog

        onChanged: follow.restart()
    }
    // Keeps the selection, or else the newest line, in view once the rows have taken their heights.
    Timer {
        id: follow

        function position(): void {
            if (!pane.showsLog) {
                if (story.showsEnd || pane.veiled)
                    paragraphs.showEnd();
                if (story.prose.selected >= 0)
                    paragraphs.show(story.prose.selected);
                return;
            }
            passages.forceLayout();
            if (story.showsEnd || pane.veiled)
                passages.positionViewAtEnd();
            else if (story.selectedRow >= 0)
                passages.positionViewAtIndex(story.selectedRow, ListView.Contain);
        }

        interval: 10

        // The first try goes by estimates for the rows that it brings into view.
        onTriggered: {
            position();
            position();
        }
    }
    Shortcut {
        enabled: pane.visible && !pane.veiled
        sequence: "Alt+Up"

        onActivated: story.selectNeighbour(-1)
    }
    Shortcut {
        enabled: pane.visible && !pane.veiled
        sequence: "Alt+Down"

        onActivated: story.selectNeighbour(1)
    }
    Remark {
        id: abridgement

        font: Theme.caption
        leftPadding: 16
        objectName: "abridged"
        rightPadding: 16
        text: story.isAbridged ? qsTr("The start of the story is in the log, and in Export story.") : ""
    }
    ProseView {
        id: paragraphs

        anchors.bottomMargin: passages.anchors.bottomMargin
        anchors.fill: parent
        anchors.topMargin: abridgement.visible ? abridgement.height + 4 : 0
        ink: pane.veiled ? Theme.text : Theme.textSecondary
        objectName: "prose"
        prose: story.prose
        visible: !pane.showsLog
        Accessible.name: qsTr("Story")

        onHeightChanged: follow.restart()
        onOpened: passage => {
            if (!pane.veiled && story.pageOf(passage) > 0)
                pane.playback.goToPage(story.pageOf(passage));
        }
        onPicked: passage => {
            if (story.choiceOf(passage) > 0)
                pane.typing.explain(story.choiceOf(passage));
            else if (!pane.veiled && story.pageOf(passage) > 0)
                pane.playback.select(story.pageOf(passage));
        }
        onStepped: direction => {
            if (!pane.veiled)
                story.selectNeighbour(direction);
        }
    }
    List {
        id: passages

        activeFocusOnTab: true
        anchors.bottomMargin: closing.height + 4 + (offers.visible ? offers.height : 0)
        anchors.fill: parent
        currentIndex: -1
        keyNavigationEnabled: false
        model: story.passages
        objectName: "story"
        visible: pane.showsLog
        Accessible.name: qsTr("Story")
        Accessible.role: Accessible.List

        delegate: Rectangle {
            id: passage

            // For a typed command: the number of that choice.
            required property int choice
            required property int index
            required property int minute
            required property int page
            required property string remark
            readonly property bool selected: index === story.selectedRow && !pane.veiled
            required property sentence sentence

            color: "transparent"
            height: prose.height + prose.y + 3
            objectName: "passage " + page
            width: passages.width
            Accessible.name: sentence.text
            Accessible.role: Accessible.ListItem
            Accessible.selected: selected

            Rectangle {
                anchors.fill: parent
                anchors.leftMargin: 8
                anchors.rightMargin: 9
                border.color: Theme.accent
                border.width: passage.selected && passages.activeFocus ? 1 : 0
                color: passage.selected ? Theme.accentSoft : Theme.raised
                radius: 6
                visible: passage.selected || (mouse.containsMouse && passage.page > 0)
            }
            Words {
                id: time

                color: passage.selected ? Theme.accent : Theme.textMuted
                font: Theme.caption
                text: passage.minute < 0 ? qsTr("past") : passage.minute.toString()
                visible: !pane.veiled || pane.typing.countsMinutes || passage.choice > 0
                x: 16
                y: prose.y + 5

                Hint {
                    text: qsTr("The minute")
                }
            }
            ProseLine {
                id: prose

                color: passage.choice > 0 ? Theme.accent : passage.selected || pane.veiled ? Theme.text : Theme.textSecondary
                sentence: passage.sentence
                width: parent.width - x - Math.max(pageLabel.width, 36) - 26
                x: Math.max(48, time.x + time.width + 8)
                y: passage.choice > 0 ? 10 : 3
            }
            Words {
                id: pageLabel

                anchors.right: parent.right
                anchors.rightMargin: 16
                color: time.color
                font: Theme.caption
                text: (passage.remark === "" ? "" : passage.remark + " · ") + qsTr("p. %1").arg(passage.page.toString())
                visible: passage.page > 0 && !pane.veiled
                y: 8

                Hint {
                    text: qsTr("Each event has a page of its own in the Historybook.")
                }
            }
            MouseArea {
                id: mouse

                anchors.fill: parent
                enabled: !pane.veiled
                hoverEnabled: true

                onClicked: {
                    passages.forceActiveFocus();
                    pane.playback.select(passage.page);
                }
                onDoubleClicked: pane.playback.goToPage(passage.page)
            }
            LinkButton {
                anchors.right: parent.right
                anchors.rightMargin: 12
                focusPolicy: Qt.TabFocus
                glyph: ""
                objectName: "why " + passage.choice
                text: qsTr("Why?")
                tip: qsTr("Which verbs this command fitted, and what became of each")
                visible: passage.choice > 0
                y: 8

                onClicked: pane.typing.explain(passage.choice)
            }
        }

        onHeightChanged: follow.restart()
        Keys.onDownPressed: story.selectNeighbour(1)
        Keys.onEnterPressed: pane.playback.goToPage(pane.playback.selectedPage)
        Keys.onReturnPressed: pane.playback.goToPage(pane.playback.selectedPage)
        Keys.onUpPressed: story.selectNeighbour(-1)
    }
    Words {
        id: closing

        color: Theme.textMuted
        font: Theme.proseAside
        height: text === "" ? 0 : 28
        leftPadding: pane.showsLog ? 48 : 16
        objectName: "closing"
        text: story.closing
        verticalAlignment: Text.AlignVCenter
        width: parent.width
        y: pane.showsLog ? Math.min(passages.contentHeight, passages.height) : paragraphs.y + Math.min(paragraphs.contentHeight, paragraphs.height)
    }
    OfferPanel {
        id: offers

        player: pane.player
        height: Math.min(implicitHeight, parent.height * 0.6)
        playback: pane.playback
        typing: pane.typing
        visible: pane.player.played && (pane.player.prompt !== "" || !pane.playback.atEnd)
        width: parent.width
        y: Math.min(closing.y + closing.height + (pane.veiled ? 12 : pane.height), parent.height - height)
    }
}
