export function positive(target: object, name: string, descriptor: PropertyDescriptor) {
  const method = descriptor.value;
  descriptor.value = function () {
    return method.call(this) > 0;
  };
}
