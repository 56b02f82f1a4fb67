using System;
using System.Linq;
using System.Reflection;
using static TypeNames;

// What is graded: a method, or a constructor and the property or field that is then read.
sealed class EntryPoint(Type owner, MethodBase taker, MemberInfo property) {
  public const BindingFlags Everything = BindingFlags.Public | BindingFlags.NonPublic |
                                         BindingFlags.Static | BindingFlags.Instance |
                                         BindingFlags.FlattenHierarchy;
  // Of two overloads that can take the arguments, the site calls the one with such a type.
  static readonly Type[] UsualTypes =
      [typeof(int[][]), typeof(char[][]), typeof(int[,]), typeof(char[,]), typeof(string), typeof(string[])];

  public readonly ParameterInfo[] Parameters = taker.GetParameters();

  public object Call(object[] arguments) {
    if (taker is not ConstructorInfo constructor) {
      return taker.Invoke(taker.IsStatic ? null : Activator.CreateInstance(owner, true), arguments);
    }
    object made = constructor.Invoke(arguments);
    return property is FieldInfo field ? field.GetValue(made) : ((PropertyInfo)property).GetValue(made);
  }

  // The same members in another copy of the assembly.
  public EntryPoint In(Assembly assembly) {
    Type type = assembly.ManifestModule.ResolveType(owner.MetadataToken);
    return new(type, assembly.ManifestModule.ResolveMethod(taker.MetadataToken),
               property == null ? null : PropertyOf(type, property.Name));
  }

  static MemberInfo PropertyOf(Type type, string name) =>
      type.GetMember(name, MemberTypes.Property | MemberTypes.Field, Everything) is [var first, ..] ? first : null;

  // Whatever has the entry point's name, whether or not it can take the arguments.
  static MethodBase[] TakersOf(Type type, string name, bool isProperty) {
    if (isProperty) {
      return PropertyOf(type, name) == null || type.IsAbstract ? [] : type.GetConstructors(Everything & ~BindingFlags.Static);
    }
    return Array.FindAll(type.GetMethods(Everything), m => m.Name == name && (m.IsStatic || !type.IsAbstract));
  }

  static MethodBase BestOverload(MethodBase[] takers, string line) {
    static int Usualness(MethodBase method) =>
        2 * Array.IndexOf(UsualTypes, method.GetParameters()[0].ParameterType) - method.GetParameters().Length;
    MethodBase best = null;
    foreach (MethodBase taker in takers) {
      if (Arguments.Of(line, taker.GetParameters()) == null) continue;
      if (best == null || Usualness(taker) > Usualness(best)) best = taker;
    }
    return best;
  }

  // Null, after a record that says why, if there is none. People rename or nest the site's class
  // to keep many solutions in a project, so one other class will do.
  public static EntryPoint Find(Type[] types, string wanted, string name, bool isProperty, string line) {
    Type[] named = Array.FindAll(types, type => TakersOf(type, name, isProperty).Length > 0);
    Type[] able = Array.FindAll(named, type => BestOverload(TakersOf(type, name, isProperty), line) != null);
    Type[] left = able.Length > 0 ? able : named;
    Type owner = Array.Find(left, type => type.Name == wanted && !type.IsNested) ??
                 Array.Find(left, type => type.Name == wanted || wanted == "") ??
                 (left is [var only] ? only : null);
    if (owner == null) {
      Records.Report("missing");
      return null;
    }
    MethodBase[] takers = TakersOf(owner, name, isProperty);
    var entry = new EntryPoint(owner, BestOverload(takers, line) ?? takers[0],
                               isProperty ? PropertyOf(owner, name) : null);
    if (able.Length == 0) Records.Report("mismatch", entry.Signature);
    return able.Length > 0 && entry.ReportBinding(wanted, name) ? entry : null;
  }

  public string Signature =>
      NameOf(owner) + (property == null ? '.' + taker.Name : "") +
      $"({string.Join(", ", Parameters.Select(each => NameOf(each.ParameterType)))})";

  // False if no instance can be made.
  bool ReportBinding(string wanted, string name) {
    string how = property != null ? "property" : taker.IsStatic ? "static" : "instance";
    if (how == "instance" && !owner.IsValueType &&
        owner.GetConstructor(Everything & ~BindingFlags.Static, Type.EmptyTypes) == null) {
      Records.Report("refuse", $"{NameOf(owner)} has no constructor without parameters");
      return false;
    }
    if (wanted != "" && owner.Name != wanted) Records.Report("moved", NameOf(owner), wanted);
    if (wanted != "" && owner.IsNested) {
      Records.Report("note", $"graded {NameOf(owner)}, but on the site the class must not be nested in another");
    }
    Type result = (taker as MethodInfo)?.ReturnType ?? (property as FieldInfo)?.FieldType ??
                  ((PropertyInfo)property).PropertyType;
    Records.Report("bound", how, FullNameOf(owner), name, NameOf(Parameters[0].ParameterType), NameOf(result));
    return true;
  }
}
