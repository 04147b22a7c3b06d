pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Dramaturg
import Dramaturg.App

Pane {
    id: pane

    property bool hasTools: true
    required property Playback playback
    readonly property real rowWidth: width - 32

    signal rumourWanted

    component Remark: Words {
        bottomPadding: 3
        color: Theme.textMuted
        topPadding: 1
        visible: text !== ""
        wraps: true
    }

    note: event.page > 0 ? qsTr("p. %1").arg(event.page.toString()) : ""
    title: qsTr("Event")
    topic: "debugging.md#why"

    tools: [
        PushButton {
            glyph: "pencil-square"
            iconOnly: true
            objectName: "editVerb"
            text: qsTr("Edit its verb")
            visible: pane.hasTools && event.page > 0 && event.verb !== ""

            onClicked: Workshop.trail.go(event.verb)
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
            Remark {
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

                    Remark {
                        color: Theme.text
                        text: leg.label
                        width: pane.rowWidth
                    }
                    Remark {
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

            Remark {
                objectName: "origin"
                text: event.origin
                width: pane.rowWidth
            }
            Remark {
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
        Section {
            tip: qsTr("What the verb’s effects and the reactors’ roles changed, and the plans that were made.")
            title: qsTr("What changed")
            width: pane.width

            Repeater {
                model: event.changes

                RowLayout {
                    id: change

                    required property string after
                    required property string before
                    required property string label

                    objectName: "change"
                    spacing: 6
                    width: pane.rowWidth
                    Accessible.name: qsTr("%1: %2 to %3").arg(label).arg(before).arg(after)

                    Words {
                        Layout.fillWidth: true
                        Layout.minimumHeight: 20
                        text: change.label
                        verticalAlignment: Text.AlignVCenter
                        wraps: true
                    }
                    Words {
                        Layout.maximumWidth: pane.rowWidth * 0.3
                        color: Theme.textMuted
                        text: change.before
                    }
                    Words {
                        color: Theme.textMuted
                        text: "→"
                    }
                    Words {
                        Layout.maximumWidth: pane.rowWidth * 0.3
                        color: Theme.text
                        font: Theme.rowTitle
                        text: change.after
                    }
                }
            }
            Remark {
                color: event.plans === "" ? Theme.textMuted : Theme.textSecondary
                lineHeight: 1.3
                text: event.changes.count === 0 && event.plans === "" ? qsTr("Nothing.") : event.plans
                width: pane.rowWidth
            }
        }
        Section {
            tip: qsTr("Who has witnessed it or been told of it, up to the playhead.")
            title: qsTr("Who knows")
            width: pane.width

            Flow {
                width: pane.rowWidth

                Repeater {
                    model: event.knowers

                    Pressable {
                        id: knower

                        required property badge actor
                        required property string how
                        required property bool isLong
                        required property int telling

                        enabled: telling > 0
                        height: 24
                        objectName: "knower " + actor.name
                        text: actor.name + " " + how
                        width: isLong ? pane.rowWidth : Math.floor(pane.rowWidth / 2)

                        contentItem: RowLayout {
                            spacing: 6

                            Avatar {
                                actor: knower.actor
                                implicitHeight: 16
                                implicitWidth: 16
                            }
                            Words {
                                Layout.maximumWidth: knower.width * 0.5
                                color: Theme.text
                                text: knower.actor.name
                            }
                            Words {
                                Layout.fillWidth: true
                                color: knower.enabled ? Theme.accent : Theme.textMuted
                                text: knower.how
                            }
                        }

                        onClicked: pane.playback.select(telling)
                    }
                }
            }
            Remark {
                text: event.ignorant
                width: pane.rowWidth
            }
            LinkButton {
                glyph: "share"
                objectName: "showRumour"
                text: qsTr("Follow the rumour")
                tip: qsTr("Draw who passed it to whom, in the causal graph")
                visible: event.hasSpread

                onClicked: pane.rumourWanted()
            }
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
