pragma ComponentBehavior: Bound
import QtQuick
import Dramaturg
import Dramaturg.App

// A verb as it reads, with its sockets as chips. A click on a word edits the text; one on a chip opens the socket.
Column {
    id: sentence

    readonly property bool editing: !isList && (field.activeFocus || sentenceField.trouble.message !== "" || sentenceField.text === "")
    // Several wordings, or one with a condition, are all shown as text.
    readonly property bool isList: presenter.textPointer !== wordings.pointer
    required property VerbPresenter presenter

    function press(socket: string): void {
        if (socket === "" && isList) {
            Navigation.go(presenter.textPointer);
        } else if (socket === "") {
            field.forceActiveFocus();
            field.cursorPosition = field.length;
        } else {
            Editor.settle();
            sockets.open = sockets.open === socket ? "" : socket;
        }
    }

    bottomPadding: 8
    spacing: 8
    width: parent?.width ?? 0

    FieldPresenter {
        id: sentenceField

        pointer: wordings.pointer

        onSought: {
            if (!sentence.isList)
                sentence.press("");
        }
    }
    WordingList {
        id: wordings

        pointer: sentence.presenter.pointer + "/text"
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
        objectName: sentence.isList ? "" : sentenceField.pointer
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
    When {
        holds: sentence.isList

        Wordings {
            offersMore: false
            pointer: wordings.pointer
            width: sentence.width
        }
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
            tip: qsTr("Braces hold a socket, any script or alternatives: {subject} {hides|covers} {subject.their} face.")

            onClicked: sentence.press("")
        }
        LinkButton {
            height: 28
            objectName: "addWording"
            text: qsTr("Another wording")
            tip: qsTr("None is used again until the others have been, and each can have a condition")

            onClicked: wordings.add()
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
