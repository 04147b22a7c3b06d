// Dramaturg's library for games, in C# 7. Put this file among a project's scripts, and the library beside the program
// or among its plug-ins. It uses no unsafe code and no reflection, and calls back only through a static method.
//
// A value is null, a bool, a double, a string, a List<object> or a Dictionary<string, object>. Things, verbs and words
// go by their ids, and events by their pages.
using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.Runtime.ExceptionServices;
using System.Runtime.InteropServices;
using System.Text;

namespace Dramaturg
{
    public enum ErrorCode { BadArgument = 1, Unknown, NotNow, BadWorld, BadSave, Limit, Broken }

    /// <summary>The protagonist acts like anybody else, is asked what to do, or does only what the game has them do.</summary>
    public enum Mode { Watched, Played, Driven }

    public enum State { Running, Asking, Ended, Stopped }

    /// <summary>The message gives the place and the cause.</summary>
    public sealed class DramaturgException : Exception
    {
        internal DramaturgException(ErrorCode code, string message) : base(message) { Code = code; }

        public ErrorCode Code { get; }
    }

    /// <summary>What the library gives. The manual lists every key; the classes below name the usual ones.</summary>
    public class Record
    {
        internal Dictionary<string, object> Fields;

        public object this[string key] => Fields.TryGetValue(key, out object value) ? value : null;

        protected string TextAt(string key) => this[key] as string;
        protected int WholeAt(string key) => (int)(this[key] as double? ?? 0);
        protected bool FlagAt(string key) => this[key] as bool? ?? false;
        protected List<string> TextsAt(string key) => ((List<object>)this[key]).ConvertAll(item => (string)item);
        protected List<int> PagesAt(string key) => ((List<object>)this[key]).ConvertAll(item => (int)(double)item);
        protected Dictionary<string, object> RecordAt(string key) => (Dictionary<string, object>)this[key];

        internal static T Of<T>(object value) where T : Record, new() =>
            value == null ? null : new T { Fields = (Dictionary<string, object>)value };
        internal static List<T> ListOf<T>(object value) where T : Record, new() => ((List<object>)value).ConvertAll(Of<T>);
    }

    public sealed class Thing : Record
    {
        public string Id => TextAt("id");
        public string Name => TextAt("name");
        /// <summary>"actor", "prop", "stage" or "group".</summary>
        public string Kind => TextAt("kind");
    }

    public sealed class Status : Record
    {
        public State State => (State)WholeAt("state");
        public int Minutes => WholeAt("minutes");
        public int Pages => WholeAt("pages");
        /// <summary>Null until the story has ended.</summary>
        public string Ending => TextAt("ending");
        /// <summary>Null unless a limit has stopped it.</summary>
        public string Trouble => TextAt("trouble");
    }

    public sealed class Choice : Record
    {
        /// <summary>It is the same wherever the choice stands, and outlasts renaming.</summary>
        public string Id => TextAt("id");
        public string Label => TextAt("label");
        public string Detail => TextAt("detail");
        public string Sentence => TextAt("sentence");
    }

    public sealed class Question : Record
    {
        public string Prompt => TextAt("prompt");
        public List<Choice> Choices => ListOf<Choice>(this["choices"]);
        public bool TakesCommand => FlagAt("takes_command");
        /// <summary>The event that is being reacted to; 0 on the player's own turn.</summary>
        public int Page => WholeAt("page");
    }

    public sealed class Passage : Record
    {
        public string Text => TextAt("text");
        public string Line => TextAt("line");
        /// <summary>Null unless it is dialogue.</summary>
        public string Speaker => TextAt("speaker");
        public string Words => TextAt("words");
        public List<string> Tags => TextsAt("tags");
        public int Page => WholeAt("page");
        public int Paragraph => WholeAt("paragraph");
    }

    public sealed class StoryEvent : Record
    {
        public int Page => WholeAt("page");
        public int Minute => WholeAt("minute");
        public string Verb => TextAt("verb");
        public string Subject => TextAt("subject");
        public string Stage => TextAt("stage");
        public Dictionary<string, object> Cast => RecordAt("cast");
        public string Outcome => TextAt("outcome");
        public bool IsLie => FlagAt("is_lie");
        public List<int> Causes => PagesAt("causes");
        public List<string> Witnesses => TextsAt("witnesses");
        public List<string> Tags => TextsAt("tags");
        public string Text => TextAt("text");
    }

    /// <summary>A trait, a field or a relation's value, in the story that gave it.</summary>
    public enum Fact : uint { None }

    public sealed class Change : Record
    {
        public Fact Fact => (Fact)WholeAt("fact");
        public string Name => TextAt("name");
        public string Thing => TextAt("of");
        public string Other => TextAt("to");
        public object Before => this["before"];
        public object After => this["after"];
    }

    public sealed class Outcome : Record
    {
        public bool Accepted => FlagAt("accepted");
        /// <summary>It is 0 for a plan, and for a verb whose behaviour has only begun.</summary>
        public int Page => WholeAt("page");
        public string Reason => TextAt("reason");
    }

    public sealed class Deed : Record
    {
        public string Verb => TextAt("verb");
        public Dictionary<string, object> Cast => RecordAt("cast");
        public string Label => TextAt("label");
        public string Sentence => TextAt("sentence");
        public bool Playable => FlagAt("playable");
    }

    public sealed class Match : Record
    {
        public string Pattern => TextAt("pattern");
        public List<int> Pages => PagesAt("pages");
        public Dictionary<string, object> Cast => RecordAt("cast");
    }

    public sealed class Misfit : Record
    {
        public string Kind => TextAt("kind");
        public string Id => TextAt("id");
        public string Message => TextAt("message");
    }

    /// <summary>It never changes, so any number of stories and threads can share it.</summary>
    public sealed class World : IDisposable
    {
        internal readonly Native.WorldHandle Handle;

        public World(string json)
        {
            if (Native.dramaturg_version() < Native.Version)
                throw new DramaturgException(ErrorCode.Broken, "The library is older than this binding.");
            byte[] bytes = Encoding.UTF8.GetBytes(json);
            Native.Check(Native.dramaturg_world_open(bytes, (UIntPtr)bytes.Length, out Handle));
            Native.Check(Native.dramaturg_world_describe(Handle, out IntPtr record));
            Description = Record.Of<Record>(Native.Take(record));
            GC.KeepAlive(Handle);
        }

        /// <summary>All that a game may name in it.</summary>
        public Record Description { get; }
        public string Title => (string)Description["title"];
        public string Protagonist => (string)Description["protagonist"];
        public List<Thing> Things => Record.ListOf<Thing>(Description["things"]);

        public void Dispose() => Handle.Dispose();
    }

    /// <summary>One run of a world, for one thread at a time.</summary>
    public sealed class Story : IDisposable
    {
        [ThreadStatic] static Story calling;
        static readonly Native.Function Answering = Answer;

        readonly Native.StoryHandle handle;
        readonly List<Func<List<object>, object>> functions = new List<Func<List<object>, object>>();
        ExceptionDispatchInfo thrown;

        public Story(World world, ulong seed, Mode mode = Mode.Watched, IDictionary limits = null)
        {
            using (var given = new Native.Given(limits))
                Native.Check(Native.dramaturg_story_begin(world.Handle, seed, (int)mode, given.Pointer, out handle));
        }

        /// <summary>Goes on from what Save gave, in that world or a later version of it.</summary>
        public Story(World world, byte[] saved, IDictionary limits = null)
        {
            using (var given = new Native.Given(limits))
                Native.Check(Native.dramaturg_story_load(world.Handle, saved, (UIntPtr)saved.Length, given.Pointer, out handle));
        }

        public void Dispose() => handle.Dispose();

        /// <summary>What the saved game held that the world no longer has a place for.</summary>
        public List<Misfit> Misfits => Record.ListOf<Misfit>(Get(Native.dramaturg_misfits));
        public byte[] Save() => (byte[])Get(Native.dramaturg_save, Native.TakeBytes);
        /// <summary>The story as JSON, which the editor opens.</summary>
        public string Scenario() => (string)Get(Native.dramaturg_scenario);

        /// <summary>Plays a minute, or as much of it as comes before a question.</summary>
        public State Step()
        {
            int state = 0;
            Call(() => Native.dramaturg_step(handle, out state));
            return (State)state;
        }

        public Status Status => Record.Of<Status>(Get(Native.dramaturg_status));
        /// <summary>Null unless the story is asking.</summary>
        public Question Question => Record.Of<Question>(Get(Native.dramaturg_question));
        public void Choose(string id) => Call(() => Native.dramaturg_choose(handle, Native.Utf8(id)));
        /// <summary>One of the world's translations; with null, the author's own words.</summary>
        public void SetLanguage(string translation) => Call(() => Native.dramaturg_set_language(handle, Native.Utf8(translation ?? "")));
        public void Type(string command) => Call(() => Native.dramaturg_type(handle, Native.Utf8(command)));

        /// <summary>What an actor has come to know since the last call for them. Without one: all that has happened.</summary>
        public List<Passage> Passages(string viewer = null) => Record.ListOf<Passage>(Get(Native.dramaturg_passages, viewer));

        /// <summary>Null if the viewer does not know of it.</summary>
        public StoryEvent Event(int page, string viewer = null) => Record.Of<StoryEvent>(
            Get((Native.StoryHandle own, out IntPtr lent) => Native.dramaturg_event(own, (uint)page, Native.Utf8(viewer), out lent)));

        /// <summary>A trait or field of a thing, a relation from one to another or, with neither, a trait of the world.</summary>
        public Fact Fact(string name, string of = null, string to = null)
        {
            Native.Check(Native.dramaturg_fact(handle, Native.Utf8(name), Native.Utf8(of), Native.Utf8(to), out Fact fact));
            return fact;
        }

        public object Read(Fact fact)
        {
            Native.Check(Native.dramaturg_read(handle, fact, out IntPtr lent));
            object value = Native.Take(lent);
            GC.KeepAlive(handle);
            return value;
        }

        public void Set(Fact fact, object value)
        {
            using (var given = new Native.Given(value))
                Call(() => Native.dramaturg_set(handle, fact, given.Pointer));
        }

        public void Watch(Fact fact, bool isWatched = true) => Call(() => Native.dramaturg_watch(handle, fact, isWatched ? 1 : 0));
        /// <summary>How each call since the last of these has changed the watched facts.</summary>
        public List<Change> Changes() => Record.ListOf<Change>(Get(Native.dramaturg_changes));

        /// <summary>The cast has a "subject". The cause is the page that the deed answers.</summary>
        public Outcome Perform(string verb, IDictionary cast, int cause = 0)
        {
            using (var given = new Native.Given(cast))
                return Record.Of<Outcome>(Get((Native.StoryHandle own, out IntPtr lent) =>
                    Native.dramaturg_perform(own, Native.Utf8(verb), given.Pointer, (uint)cause, out lent)));
        }

        /// <summary>It is due after so many minutes, or by default after the verb's "prepare".</summary>
        public Outcome Plan(string verb, IDictionary cast, int cause = 0, int after = -1)
        {
            using (var given = new Native.Given(cast))
                return Record.Of<Outcome>(Get((Native.StoryHandle own, out IntPtr lent) =>
                    Native.dramaturg_plan(own, Native.Utf8(verb), given.Pointer, (uint)cause, after, out lent)));
        }

        /// <summary>What an actor could perform now.</summary>
        public List<Deed> Deeds(string actor) => Record.ListOf<Deed>(Get(Native.dramaturg_deeds, actor));

        /// <summary>From now on, Matches gives each match of the pattern once, as it is completed.</summary>
        public void WatchPattern(string pattern) => Call(() => Native.dramaturg_watch_pattern(handle, Native.Utf8(pattern)));
        public List<Match> Matches() => Record.ListOf<Match>(Get(Native.dramaturg_matches));
        /// <summary>All its matches so far, which takes as long as playing the story again.</summary>
        public List<Match> Sift(string pattern) => Record.ListOf<Match>(Get(Native.dramaturg_sift, pattern));

        /// <summary>
        /// Has a function answer a rule that the world marks "from_game". It may call Fact and Read. If it throws, the last
        /// answer holds, and the call that led to it throws the same once it is done.
        /// </summary>
        public void Supply(string rule, Func<List<object>, object> function)
        {
            Call(() => Native.dramaturg_supply(handle, Native.Utf8(rule), function == null ? null : Answering, (IntPtr)functions.Count));
            functions.Add(function);
        }

        [MonoPInvokeCallback(typeof(Native.Function))]
        static void Answer(IntPtr place, IntPtr story, IntPtr arguments)
        {
            Story own = calling;
            try
            {
                using (var given = new Native.Given(own.functions[(int)place]((List<object>)Native.Take(arguments))))
                    Native.Check(Native.dramaturg_answer(story, given.Pointer));
            }
            catch (Exception error)
            {
                own.thrown = ExceptionDispatchInfo.Capture(error);
            }
        }

        delegate int Lending(Native.StoryHandle story, out IntPtr lent);
        delegate int LendingFor(Native.StoryHandle story, byte[] id, out IntPtr lent);

        void Call(Func<int> call)
        {
            Story outer = calling;
            calling = this;
            int code;
            try { code = call(); } finally { calling = outer; }
            ExceptionDispatchInfo error = thrown;
            thrown = null;
            error?.Throw();
            Native.Check(code);
        }

        object Get(Lending call, Func<IntPtr, object> take = null)
        {
            IntPtr lent = IntPtr.Zero;
            Call(() => call(handle, out lent));
            object value = take != null ? take(lent) : Native.Take(lent);
            GC.KeepAlive(handle);
            return value;
        }

        object Get(LendingFor call, string id) => Get((Native.StoryHandle own, out IntPtr lent) => call(own, Native.Utf8(id), out lent));
    }

    /// <summary>Compilers that work ahead of time know a callback by an attribute of this name.</summary>
    [AttributeUsage(AttributeTargets.Method)]
    sealed class MonoPInvokeCallbackAttribute : Attribute
    {
        public MonoPInvokeCallbackAttribute(Type type) { }
    }

    /// <summary>dramaturg_c.h.</summary>
    static class Native
    {
        public const int Version = 1;
        const string Library = "dramaturg";
        const CallingConvention C = CallingConvention.Cdecl;

        enum Kind { None, Flag, Number, Text, List, Record }

        [StructLayout(LayoutKind.Sequential)]
        struct Value
        {
            public double Number;
            public IntPtr Text;
            public IntPtr Key;
            public IntPtr Items;
            public UIntPtr Size;
            public Kind Kind;
        }

        static readonly int ValueSize = Marshal.SizeOf<Value>();

        public sealed class WorldHandle : SafeHandle
        {
            public WorldHandle() : base(IntPtr.Zero, true) { }
            public override bool IsInvalid => handle == IntPtr.Zero;
            protected override bool ReleaseHandle() { dramaturg_world_close(handle); return true; }
        }

        public sealed class StoryHandle : SafeHandle
        {
            public StoryHandle() : base(IntPtr.Zero, true) { }
            public override bool IsInvalid => handle == IntPtr.Zero;
            protected override bool ReleaseHandle() { dramaturg_story_close(handle); return true; }
        }

        /// <summary>A value as the library takes it, until this is disposed of.</summary>
        public sealed class Given : IDisposable
        {
            readonly List<IntPtr> blocks = new List<IntPtr>();

            public Given(object value)
            {
                try { Pointer = Store(new List<Value> { Make(value, null) }); } catch { Dispose(); throw; }
            }

            public IntPtr Pointer { get; }

            public void Dispose()
            {
                blocks.ForEach(Marshal.FreeHGlobal);
                blocks.Clear();
            }

            IntPtr Allocate(int size)
            {
                blocks.Add(Marshal.AllocHGlobal(size + 1));
                return blocks[blocks.Count - 1];
            }

            IntPtr Store(string text)
            {
                byte[] bytes = Utf8(text ?? "");
                IntPtr block = Allocate(bytes.Length);
                Marshal.Copy(bytes, 0, block, bytes.Length);
                return block;
            }

            IntPtr Store(List<Value> items)
            {
                IntPtr block = Allocate(items.Count * ValueSize);
                for (int place = 0; place < items.Count; ++place)
                    Marshal.StructureToPtr(items[place], block + place * ValueSize, false);
                return block;
            }

            Value Make(object given, string key)
            {
                var value = new Value { Key = Store(key), Text = Store(given as string) };
                var items = new List<Value>();
                if (given is string)
                {
                    value.Kind = Kind.Text;
                }
                else if (given is IEnumerable all)
                {
                    var record = given as IDictionary;
                    foreach (object item in record?.Keys ?? all)
                        items.Add(record != null ? Make(record[item], (string)item) : Make(item, null));
                    value.Kind = record != null ? Kind.Record : Kind.List;
                    value.Items = Store(items);
                    value.Size = (UIntPtr)items.Count;
                }
                else if (given != null)
                {
                    value.Kind = given is bool ? Kind.Flag : Kind.Number;
                    value.Number = Convert.ToDouble(given, CultureInfo.InvariantCulture);
                }
                return value;
            }
        }

        public static void Check(int code)
        {
            if (code != 0)
                throw new DramaturgException((ErrorCode)code, TextAt(dramaturg_error()));
        }

        public static byte[] Utf8(string text) => text == null ? null : Encoding.UTF8.GetBytes(text + "\0");

        static byte[] BytesAt(IntPtr start, int size)
        {
            var bytes = new byte[size];
            Marshal.Copy(start, bytes, 0, size);
            return bytes;
        }

        static string TextAt(IntPtr start)
        {
            int size = 0;
            while (Marshal.ReadByte(start, size) != 0)
                ++size;
            return Encoding.UTF8.GetString(BytesAt(start, size));
        }

        public static object TakeBytes(IntPtr lent)
        {
            var value = Marshal.PtrToStructure<Value>(lent);
            return BytesAt(value.Text, checked((int)value.Size));
        }

        public static object Take(IntPtr lent)
        {
            var value = Marshal.PtrToStructure<Value>(lent);
            switch (value.Kind)
            {
                case Kind.Flag: return value.Number != 0;
                case Kind.Number: return value.Number;
                case Kind.Text: return Encoding.UTF8.GetString((byte[])TakeBytes(lent));
                case Kind.List:
                    var list = new List<object>();
                    for (int place = 0; place < (int)value.Size; ++place)
                        list.Add(Take(value.Items + place * ValueSize));
                    return list;
                case Kind.Record:
                    var record = new Dictionary<string, object>();
                    for (IntPtr item = value.Items; record.Count < (int)value.Size; item += ValueSize)
                        record.Add(TextAt(Marshal.PtrToStructure<Value>(item).Key), Take(item));
                    return record;
                default: return null;
            }
        }

        [UnmanagedFunctionPointer(C)] public delegate void Function(IntPtr context, IntPtr story, IntPtr arguments);

        [DllImport(Library, CallingConvention = C)] public static extern int dramaturg_version();
        [DllImport(Library, CallingConvention = C)] static extern IntPtr dramaturg_error();
        [DllImport(Library, CallingConvention = C)] public static extern int dramaturg_world_open(byte[] json, UIntPtr size, out WorldHandle world);
        [DllImport(Library, CallingConvention = C)] static extern void dramaturg_world_close(IntPtr world);
        [DllImport(Library, CallingConvention = C)] public static extern int dramaturg_world_describe(WorldHandle world, out IntPtr record);
        [DllImport(Library, CallingConvention = C)] public static extern int dramaturg_story_begin(WorldHandle world, ulong seed, int mode, IntPtr limits, out StoryHandle story);
        [DllImport(Library, CallingConvention = C)] public static extern int dramaturg_story_load(WorldHandle world, byte[] bytes, UIntPtr size, IntPtr limits, out StoryHandle story);
        [DllImport(Library, CallingConvention = C)] static extern void dramaturg_story_close(IntPtr story);
        [DllImport(Library, CallingConvention = C)] public static extern int dramaturg_misfits(StoryHandle story, out IntPtr list);
        [DllImport(Library, CallingConvention = C)] public static extern int dramaturg_save(StoryHandle story, out IntPtr bytes);
        [DllImport(Library, CallingConvention = C)] public static extern int dramaturg_scenario(StoryHandle story, out IntPtr bytes);
        [DllImport(Library, CallingConvention = C)] public static extern int dramaturg_step(StoryHandle story, out int state);
        [DllImport(Library, CallingConvention = C)] public static extern int dramaturg_status(StoryHandle story, out IntPtr record);
        [DllImport(Library, CallingConvention = C)] public static extern int dramaturg_question(StoryHandle story, out IntPtr record);
        [DllImport(Library, CallingConvention = C)] public static extern int dramaturg_choose(StoryHandle story, byte[] choice);
        [DllImport(Library, CallingConvention = C)] public static extern int dramaturg_set_language(StoryHandle story, byte[] translation);
        [DllImport(Library, CallingConvention = C)] public static extern int dramaturg_type(StoryHandle story, byte[] command);
        [DllImport(Library, CallingConvention = C)] public static extern int dramaturg_passages(StoryHandle story, byte[] viewer, out IntPtr list);
        [DllImport(Library, CallingConvention = C)] public static extern int dramaturg_event(StoryHandle story, uint page, byte[] viewer, out IntPtr record);
        [DllImport(Library, CallingConvention = C)] public static extern int dramaturg_fact(StoryHandle story, byte[] name, byte[] of, byte[] to, out Fact fact);
        [DllImport(Library, CallingConvention = C)] public static extern int dramaturg_read(StoryHandle story, Fact fact, out IntPtr value);
        [DllImport(Library, CallingConvention = C)] public static extern int dramaturg_set(StoryHandle story, Fact fact, IntPtr value);
        [DllImport(Library, CallingConvention = C)] public static extern int dramaturg_watch(StoryHandle story, Fact fact, int isWatched);
        [DllImport(Library, CallingConvention = C)] public static extern int dramaturg_changes(StoryHandle story, out IntPtr list);
        [DllImport(Library, CallingConvention = C)] public static extern int dramaturg_perform(StoryHandle story, byte[] verb, IntPtr cast, uint cause, out IntPtr outcome);
        [DllImport(Library, CallingConvention = C)] public static extern int dramaturg_plan(StoryHandle story, byte[] verb, IntPtr cast, uint cause, int after, out IntPtr outcome);
        [DllImport(Library, CallingConvention = C)] public static extern int dramaturg_deeds(StoryHandle story, byte[] actor, out IntPtr list);
        [DllImport(Library, CallingConvention = C)] public static extern int dramaturg_watch_pattern(StoryHandle story, byte[] pattern);
        [DllImport(Library, CallingConvention = C)] public static extern int dramaturg_matches(StoryHandle story, out IntPtr list);
        [DllImport(Library, CallingConvention = C)] public static extern int dramaturg_sift(StoryHandle story, byte[] pattern, out IntPtr list);
        [DllImport(Library, CallingConvention = C)] public static extern int dramaturg_supply(StoryHandle story, byte[] rule, Function function, IntPtr context);
        [DllImport(Library, CallingConvention = C)] public static extern int dramaturg_answer(IntPtr story, IntPtr value);
    }
}
