import QtQuick
import QtQuick.Templates as T
import Dramaturg
import Dramaturg.App

// Text that may run over several lines, and whose every keystroke goes into the document.
T.TextArea {
    id: box

    property alias isScript: marks.isScript
    property alias isSpelt: marks.enabled
    property alias language: marks.language
    property color outline: Theme.line
    // What the box last showed or sent, so that only the author's own changes are sent.
    property string known
    required property string stored
    property bool typing: false

    signal typed(text: string)

    function show(): void {
        const cursor = cursorPosition + stored.length - length;
        typing = true;
        exact.show(stored);
        known = stored;
        cursorPosition = activeFocus ? Math.max(0, Math.min(cursor, length)) : 0;
        typing = false;
    }

    activeFocusOnTab: true
    color: Theme.text
    font: Theme.row
    implicitHeight: Math.max(26, contentHeight + topPadding + bottomPadding)
    leftPadding: 8
    padding: 5
    selectByMouse: true
    selectedTextColor: Theme.textOnAccent
    selectionColor: Theme.accent
    textFormat: TextEdit.PlainText
    wrapMode: TextEdit.Wrap

    background: Rectangle {
        border.color: box.activeFocus && box.outline === Theme.line ? Theme.accent : box.outline
        color: Theme.panel
        radius: 6

        Words {
            color: Theme.textMuted
            font: box.font
            text: box.placeholderText
            visible: box.length === 0
            width: parent.width - 16
            x: box.leftPadding
            y: box.topPadding
        }
    }

    Component.onCompleted: show()
    Keys.onBacktabPressed: nextItemInFocusChain(false).forceActiveFocus(Qt.BacktabFocusReason)
    Keys.onPressed: event => event.accepted = Editor.takeKey(event.key, event.modifiers)
    Keys.onTabPressed: nextItemInFocusChain(true).forceActiveFocus(Qt.TabFocusReason)
    onActiveFocusChanged: Document.endTyping()
    onStoredChanged: {
        if (!typing)
            show();
    }
    onTextChanged: {
        if (!typing && activeFocus && exact.read() !== known) {
            typing = true;
            known = exact.read();
            typed(known);
            typing = false;
        }
    }

    Misspellings {
        id: marks

        cursor: box.activeFocus ? box.cursorPosition : -1
        field: box
        layout: Math.abs(box.width + box.contentWidth + box.contentHeight)
        rectangleAt: place => box.positionToRectangle(Math.min(place, box.length))
        text: box.text
    }
    ExactText {
        id: exact

        editor: box
    }
}
