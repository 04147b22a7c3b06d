import QtQuick
import Dramaturg
import Dramaturg.App

// A field whose every keystroke goes into the document. While it is typed in, it keeps its own spelling of the value.
Field {
    id: field

    // Between `began` and `finished`.
    property bool begun: false
    property alias isSpelt: marks.enabled
    required property string stored
    property bool typing: false

    // Before the first `typed`.
    signal began
    signal finished(text: string)
    signal shown
    signal typed(text: string)

    function finish(): void {
        if (begun) {
            begun = false;
            finished(text);
        }
    }
    function show(): void {
        begun = false;
        shown();
        text = stored;
        cursorPosition = activeFocus ? length : 0;
    }

    fill: Theme.panel

    Component.onCompleted: show()
    Keys.onPressed: event => event.accepted = Editor.takeKey(event.key, event.modifiers)
    onActiveFocusChanged: {
        Document.endTyping();
        if (!activeFocus) {
            finish();
            show();
        } else if (focusReason === Qt.TabFocusReason) {
            selectAll();
        }
    }
    onEditingFinished: finish()
    onStoredChanged: {
        if (!typing)
            show();
    }
    onTextEdited: {
        if (!begun) {
            begun = true;
            began();
        }
        typing = true;
        typed(text);
        typing = false;
    }

    Misspellings {
        id: marks

        cursor: field.activeFocus ? field.cursorPosition : -1
        enabled: false
        field: field
        layout: Math.abs(field.width + field.contentWidth + field.cursorRectangle.x + field.cursorPosition)
        rectangleAt: place => {
            const bare = field.positionToRectangle(place);
            return Qt.rect(bare.x + field.leftPadding, (field.height - bare.height) / 2, bare.width, bare.height);
        }
        text: field.text
    }
    Connections {
        function onSettling(): void {
            field.finish();
        }

        enabled: field.begun
        target: Editor
    }
}
