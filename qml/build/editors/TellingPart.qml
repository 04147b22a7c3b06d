pragma ComponentBehavior: Bound
import QtQuick
import Dramaturg
import Dramaturg.App

// How a verb is retold, what is said in it, and samples of it all. It opens by itself when one of those is sought.
Column {
    id: telling

    readonly property bool open: Preferences.showsTelling
    required property string pointer

    bottomPadding: 14
    spacing: 8
    width: parent?.width ?? 0

    FieldPresenter {
        keys: ["retold", "dialogue", "may_repeat"]
        pointer: telling.pointer

        onSought: Preferences.showsTelling = true
    }
    PartList {
        id: dialogue

        pointer: telling.pointer + "/dialogue"
    }
    FieldPresenter {
        id: retold

        pointer: telling.pointer + "/retold"
    }
    Row {
        spacing: 6

        LinkButton {
            glyph: telling.open ? "chevron-down" : "chevron-right"
            ink: Theme.textSecondary
            objectName: "fold Telling"
            text: qsTr("How it is told")

            onClicked: Preferences.showsTelling = !telling.open
        }
        Words {
            anchors.verticalCenter: parent.verticalCenter
            color: Theme.textMuted
            text: qsTr("samples · %1 · %2").arg(retold.given ? qsTr("its retold form") : qsTr("a retold form")).arg(dialogue.places.count > 0 ? qsTr("its dialogue") : qsTr("dialogue"))
        }
    }
    When {
        holds: telling.open

        Column {
            spacing: 10
            width: telling.width

            Samples {
                pointer: telling.pointer
            }
            Labelled {
                label: qsTr("Retold")
                tip: retold.help

                Wordings {
                    placeholder: qsTr("what follows “that”, such as: {subject} stole the cake")
                    pointer: retold.pointer
                }
            }
            Labelled {
                label: qsTr("Dialogue")

                Repeater {
                    model: dialogue.places

                    Card {
                        id: speech

                        required property int index

                        pointer: dialogue.pointer + "/" + index

                        LabelledScript {
                            kind: Builder.Value
                            label: qsTr("Speaker")
                            placeholder: "subject"
                            pointer: speech.pointer + "/speaker"
                        }
                        Wordings {
                            placeholder: qsTr("What is said, without quotation marks")
                            pointer: speech.pointer + "/text"
                        }
                    }
                }
                LinkButton {
                    objectName: "add " + dialogue.pointer
                    text: qsTr("Line")

                    onClicked: Commands.add(dialogue.pointer)
                }
            }
            FormRow {
                pointer: telling.pointer + "/may_repeat"
            }
        }
    }
}
