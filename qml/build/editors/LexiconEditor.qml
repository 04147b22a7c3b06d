pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Dramaturg
import Dramaturg.App

EditorPage {
    id: page

    component Cell: Words {
        Layout.alignment: Qt.AlignTop
        Layout.fillWidth: true
        Layout.preferredWidth: 100
        maximumLineCount: 4
        wraps: true
    }

    LexiconPresenter {
        id: lexicon

        pointer: page.pointer
    }
    Part {
        id: verbs

        note: qsTr("An idle actor tries them in an order drawn by weight")
        title: qsTr("Verbs")
        wide: true

        Repeater {
            model: lexicon.rows

            RowLayout {
                id: entry

                required property string label
                required property real share
                required property string verb
                required property string weight

                spacing: 8
                width: verbs.room

                Item {
                    Layout.preferredHeight: 24
                    Layout.preferredWidth: 150
                    clip: true

                    LinkButton {
                        glyph: ""
                        text: entry.label

                        onClicked: Navigation.go(entry.verb)
                    }
                }
                ValueField {
                    id: weight

                    Layout.fillWidth: field.trouble.message !== ""
                    Layout.preferredWidth: 72
                    label: qsTr("Weight of %1").arg(entry.label)
                    pointer: entry.weight
                }
                Rectangle {
                    Layout.fillWidth: weight.field.trouble.message === ""
                    color: Theme.line
                    implicitHeight: 8
                    radius: 3

                    Rectangle {
                        color: Theme.accent
                        height: 8
                        radius: 3
                        width: parent.width * entry.share
                    }
                }
                Words {
                    Layout.preferredWidth: 36
                    horizontalAlignment: Text.AlignRight
                    objectName: "share"
                    text: Math.round(entry.share * 100) + "%"
                }
                PushButton {
                    glyph: "x"
                    iconOnly: true
                    text: qsTr("Take it out of this lexicon")

                    onClicked: weight.field.setGiven(false)
                }
            }
        }
        LinkButton {
            id: add

            objectName: "add " + page.pointer + "/verbs"
            text: qsTr("Verb")

            onClicked: lexicon.offerVerb(add)
        }
        FormRow {
            pointer: page.pointer + "/cosmetic"
        }
        Labelled {
            label: qsTr("Used by")

            Remark {
                text: lexicon.groups === "" ? qsTr("No group, so nobody draws on it yet.") : lexicon.groups
                topPadding: 5
            }
            LinkButton {
                objectName: "giveToEverybody"
                text: qsTr("A group of all the actors")
                visible: lexicon.groups === ""

                onClicked: lexicon.giveToEverybody()
            }
        }
    }
    Part {
        id: table

        note: qsTr("As a planner sees them")
        title: qsTr("What each needs and does")
        visible: lexicon.rows.count > 0
        wide: true

        RowLayout {
            spacing: 12
            width: table.room

            Repeater {
                model: [qsTr("Verb"), qsTr("Requires"), qsTr("Effects"), qsTr("Cost")]

                Cell {
                    required property int index
                    required property string modelData

                    Layout.preferredWidth: [50, 100, 100, 20][index]
                    font: Theme.captionTitle
                    text: modelData
                }
            }
        }
        Repeater {
            model: lexicon.rows

            RowLayout {
                id: line

                required property string cost
                required property string effects
                required property string label
                required property string requirements

                objectName: "lexiconLine"
                spacing: 12
                width: table.room

                Cell {
                    Layout.preferredWidth: 50
                    color: Theme.text
                    text: line.label
                }
                Cell {
                    text: line.requirements === "" ? "–" : line.requirements
                }
                Cell {
                    text: line.effects === "" ? "–" : line.effects
                }
                Cell {
                    Layout.preferredWidth: 20
                    text: line.cost
                }
            }
        }
    }
    Part {
        note: qsTr("With its verbs and all that they need")
        title: qsTr("Other worlds")
        wide: true

        LinkButton {
            glyph: "box-arrow-up"
            objectName: "exportLexicon"
            text: qsTr("Export this lexicon…")

            onClicked: LexiconExchange.chooseFileToExport(page.pointer)
        }
    }
    NotesPart {
        pointer: page.pointer
    }
}
