import QtQuick
import Dramaturg
import Dramaturg.App

// A field whose every keystroke goes into the document. While it is typed in, it keeps its own spelling of the value.
Field {
    id: field

    required property string stored
    property bool typing: false

    signal typed(text: string)

    function show(): void {
        text = stored;
        cursorPosition = activeFocus ? length : 0;
    }

    fill: Theme.panel

    Component.onCompleted: show()
    Keys.onPressed: event => event.accepted = Workshop.takeKey(event.key, event.modifiers)
    onActiveFocusChanged: {
        Workshop.document.endTyping();
        if (!activeFocus)
            show();
        else if (focusReason === Qt.TabFocusReason)
            selectAll();
    }
    onStoredChanged: {
        if (!typing)
            show();
    }
    onTextEdited: {
        typing = true;
        typed(text);
        typing = false;
    }
}
