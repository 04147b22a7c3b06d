pragma ComponentBehavior: Bound
import QtQuick
import Dramaturg
import Dramaturg.App

// A verb as it reads, with its sockets as chips. A click on a word edits the text; one on a chip opens the socket.
Column {
    id: sentence

    readonly property bool editing: field.activeFocus || sentenceField.trouble.message !== "" || sentenceField.text === ""
    required property VerbPresenter presenter

    function press(socket: string): void {
        if (socket === "") {
            field.forceActiveFocus();
            field.cursorPosition = field.length;
        } else {
            Editor.settle();
            sockets.open = sockets.open === socket ? "" : socket;
        }
    }

    bottomPadding: 14
    spacing: 8
    width: parent?.width ?? 0

    FieldPresenter {
        id: sentenceField

        pointer: sentence.presenter.textPointer

        onSought: sentence.press("")
    }
    PartList {
        id: sockets

        pointer: sentence.presenter.pointer + "/sockets"
    }
    Flow {
        visible: !sentence.editing
        width: sentence.width

        Repeater {
            model: sentence.presenter.sentence

            SentencePiece {
                open: socket !== "" && socket === sockets.open

                onClicked: sentence.press(socket)
            }
        }
    }
    ScriptField {
        id: field

        isTemplate: true
        objectName: sentenceField.pointer
        placeholderText: qsTr("{subject} does something.")
        pointer: sentenceField.pointer
        stored: sentenceField.text
        trouble: sentenceField.trouble
        visible: sentence.editing
        width: sentence.width
        Accessible.name: qsTr("The sentence")

        onFixRequested: sentenceField.fix()
        onTyped: text => sentenceField.type(text)
    }
    TroubleLine {
        trouble: sentenceField.trouble
        width: sentence.width

        onFixRequested: sentenceField.fix()
    }
    Flow {
        spacing: 6
        width: sentence.width

        Repeater {
            model: sentence.presenter.otherSockets

            SentencePiece {
                height: 28
                open: socket === sockets.open

                onClicked: sentence.press(socket)
            }
        }
        LinkButton {
            id: add

            height: 28
            objectName: "add " + sockets.pointer
            text: qsTr("Socket")
            tip: qsTr("Somebody or something else that the event involves")
            visible: !sentence.presenter.isTravel

            onClicked: sentence.presenter.offerSocket(add)
        }
        LinkButton {
            glyph: "pencil"
            height: 28
            objectName: "reword"
            text: qsTr("Reword")
            tip: qsTr("Braces hold a socket, or any script: {subject} hides {subject.their} face.")

            onClicked: sentence.press("")
        }
        LinkButton {
            height: 28
            objectName: "addVariant"
            text: qsTr("Another wording")
            tip: qsTr("Each time that it happens, one of its wordings is drawn")

            onClicked: sentence.presenter.addVariant()
        }
    }
    Repeater {
        model: sentence.presenter.variants

        Column {
            id: variant

            required property int index
            required property string pointer

            FieldPresenter {
                id: wording

                pointer: variant.pointer

                onSought: text.forceActiveFocus()
            }
            Row {
                ScriptField {
                    id: text

                    font: Theme.prose
                    isTemplate: true
                    objectName: variant.pointer
                    pointer: variant.pointer
                    stored: wording.text
                    trouble: wording.trouble
                    width: sentence.width - 30
                    Accessible.name: qsTr("Another wording")

                    onFixRequested: wording.fix()
                    onTyped: typed => wording.type(typed)
                }
                PushButton {
                    glyph: "x"
                    iconOnly: true
                    objectName: "remove " + variant.pointer
                    text: qsTr("Remove this wording")

                    onClicked: sentence.presenter.removeVariant(variant.index)
                }
            }
            TroubleLine {
                trouble: wording.trouble
                width: sentence.width

                onFixRequested: wording.fix()
            }
        }
    }
    When {
        holds: sockets.open !== ""

        Card {
            id: card

            pointer: sockets.lastOpen

            SocketForm {
                pointer: card.pointer
            }
        }
    }
}
