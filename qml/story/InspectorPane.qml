pragma ComponentBehavior: Bound
import QtQuick
import Dramaturg
import Dramaturg.App

Pane {
    id: pane

    property bool hasTools: true
    required property Playback playback
    readonly property real rowWidth: width - 32

    signal rumourWanted

    note: event.page > 0 ? qsTr("p. %1").arg(playback.numberOf(event.page)) : ""
    title: qsTr("Event")
    topic: "debugging.md#why"

    tools: [
        PushButton {
            glyph: "pencil-square"
            iconOnly: true
            objectName: "editVerb"
            text: qsTr("Edit its verb")
            visible: pane.hasTools && event.page > 0 && event.verb !== ""

            onClicked: Navigation.go(event.verb)
        },
        PushButton {
            glyph: "bullseye"
            ink: Theme.accent
            objectName: "goToEvent"
            text: qsTr("Go there")
            tip: qsTr("Move the playhead, and the whole window, to this event")
            visible: pane.hasTools && event.page > 0

            onClicked: pane.playback.goToPage(event.page)
        }
    ]

    EventPresenter {
        id: event

        playback: pane.playback
    }
    Words {
        color: Theme.textMuted
        font: Theme.body
        lineHeight: 1.2
        padding: 16
        text: qsTr("Once something has happened, this says why: what caused it, what else was weighed, what it changed and who knows.")
        visible: event.page === 0
        width: parent.width
        wraps: true
    }
    ScrollColumn {
        readonly property int page: event.page

        anchors.fill: parent
        visible: event.page > 0

        onPageChanged: contentY = 0

        Column {
            padding: 16
            spacing: 6
            topPadding: 12

            Words {
                color: Theme.text
                font: Theme.headline
                lineHeight: 25
                lineHeightMode: Text.FixedHeight
                objectName: "eventSentence"
                text: event.sentence
                width: pane.rowWidth
                wraps: true
            }
            Words {
                color: Theme.textMuted
                text: event.circumstances
                topPadding: 4
                width: pane.rowWidth
                wraps: true
            }
            EventRemark {
                color: Theme.error
                text: event.failures
                width: pane.rowWidth
            }
        }
        Section {
            objectName: "way"
            tip: qsTr("Each jump of its route, and what the route’s scripts found there. The map shows it too.")
            title: qsTr("Its way")
            visible: event.way.count > 0
            width: pane.width

            Repeater {
                model: event.way

                Column {
                    id: leg

                    required property string details
                    required property string label

                    bottomPadding: 3

                    EventRemark {
                        color: Theme.text
                        text: leg.label
                        width: pane.rowWidth
                    }
                    EventRemark {
                        font: Theme.caption
                        leftPadding: 10
                        text: leg.details
                        width: pane.rowWidth
                    }
                }
            }
        }
        Section {
            tip: qsTr("The earlier events that this one came from. Click one to look into it.")
            title: qsTr("Because")
            width: pane.width

            EventRemark {
                objectName: "origin"
                text: event.origin
                width: pane.rowWidth
            }
            EventRemark {
                font: Theme.caption
                lineHeight: 1.15
                objectName: "roleReasons"
                text: event.roleReasons
                width: pane.rowWidth
            }
            Repeater {
                model: event.causes

                EventLink {
                    objectName: "cause " + page
                    width: pane.rowWidth + 12

                    onClicked: pane.playback.select(page)
                }
            }
        }
        Section {
            aside: event.choicesAside
            tip: qsTr("A reactor plans the option with the highest inclination. Urges are drawn at random, by weight, until one can be performed.")
            title: event.choicesTitle
            visible: event.choices.count > 0
            width: pane.width

            Repeater {
                model: event.choices

                Column {
                    id: option

                    required property bool chosen
                    required property int index
                    required property string label
                    required property string obstacle
                    required property bool opens
                    required property real reach
                    required property string score
                    required property real zero

                    ChoiceBar {
                        chosen: option.chosen
                        label: option.label
                        obstacle: option.obstacle
                        open: event.openChoice === option.index
                        opens: option.opens
                        reach: option.reach
                        score: option.score
                        width: pane.rowWidth
                        zero: option.zero

                        onToggled: event.openChoice = open ? -1 : option.index
                    }
                    Repeater {
                        model: event.openChoice === option.index ? event.workings : null

                        WorkingLine {
                            width: pane.rowWidth

                            onClicked: pane.playback.select(page)
                        }
                    }
                }
            }
        }
        ChangesSection {
            event: event
            width: pane.width
        }
        KnowersSection {
            event: event
            width: pane.width

            onRumourWanted: pane.rumourWanted()
        }
        Section {
            tip: qsTr("The later events that have this one among their causes.")
            title: qsTr("Led to")
            visible: event.consequences.count > 0
            width: pane.width

            Repeater {
                model: event.consequences

                EventLink {
                    width: pane.rowWidth + 12

                    onClicked: pane.playback.select(page)
                }
            }
        }
    }
}
