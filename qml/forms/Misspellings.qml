pragma ComponentBehavior: Bound
import QtQuick
import Dramaturg.App

// Marks the words of a text field that are not in the dictionary. A right click on one, or the menu key, offers others.
Item {
    id: marks

    // The place of the cursor while the field has the focus, and otherwise -1.
    required property int cursor
    required property Item field
    property bool isScript: false
    property string language
    // Anything that changes when the words have moved.
    required property real layout
    // The field's `positionToRectangle`.
    required property var rectangleAt
    required property string text
    // A word is not marked while it is being typed.
    property int typedAt: -1
    readonly property var words: Spelling.revision >= 0 && enabled ? Spelling.check(text, isScript, language) : []

    anchors.fill: parent
    clip: words.length > 0

    onCursorChanged: typedAt = cursor === typedAt + 1 || cursor === typedAt - 1 ? cursor : -1
    onTextChanged: typedAt = cursor

    Repeater {
        model: marks.words

        Item {
            id: mark

            readonly property rect first: marks.layout >= 0 && modelData.y <= marks.text.length ? marks.rectangleAt.call(marks, modelData.x) : Qt.rect(0, 0, 0, 0)
            readonly property rect last: marks.layout >= 0 && modelData.y <= marks.text.length ? marks.rectangleAt.call(marks, modelData.y) : Qt.rect(0, 0, 0, 0)
            required property point modelData

            function offer(): void {
                Spelling.offer(mark, marks.field, modelData.x, modelData.y, marks.language);
            }

            height: first.height
            objectName: "misspelt " + marks.text.slice(modelData.x, modelData.y)
            visible: marks.typedAt !== modelData.y
            width: (last.y === first.y ? last.x : marks.width - 6) - first.x
            x: first.x
            y: first.y

            Rectangle {
                anchors.bottom: parent.bottom
                color: Theme.error
                height: 1.5
                opacity: 0.8
                width: parent.width
            }
            MouseArea {
                acceptedButtons: Qt.RightButton
                anchors.fill: parent
                cursorShape: Qt.IBeamCursor

                onPressed: mark.offer()
            }
            Shortcut {
                enabled: marks.cursor >= mark.modelData.x && marks.cursor <= mark.modelData.y
                sequences: ["Menu", "Shift+F10"]

                onActivated: mark.offer()
            }
        }
    }
}
